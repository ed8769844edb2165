import type { Expected, FormulaError } from "../../api/types.js";

const EXPECTED: Record<Expected, string> = {
  value: "a number, a name or “(”",
  "known-name": "one of i, j, n, nums, dp, sum, max, min and abs",
  index:
    "an index, and this name is not clearly one. If it stands for a score or a position, write that out, as in nums[i] - dp[i+1][j]",
  "own-cell": "dp[i][j] on the left, or dp[l][r] or dp[left][right]. Only the base case writes dp[i][i]",
  "same-array": "the name that the row or the table already has in this line",
  "no-division": "no division, which the lab does not have. If this is a comment, put “;” before it",
  "smaller-number": "a number small enough to stay exact",
  "less-nesting": "less nesting: the limit is 32 levels",
  "opening-parenthesis": "“(”",
  "closing-parenthesis": "“)”",
  "opening-square": "“[”",
  "closing-square": "“]”",
  "closing-brace": "“}”",
  comma: "“,” and another value",
  colon: "“:”",
  else: "“else”",
  operator: "one of + − * < > == != ?, or the end of the line",
};

export function formulaError(error: FormulaError) {
  const field = error.field === "base" ? "base case" : "recurrence";
  return error.code === "syntax"
    ? `In the ${field}, at column ${error.column}: expected ${EXPECTED[error.expected]}.`
    : `The ${field} is too long. The limit is ${error.limit} characters.`;
}
