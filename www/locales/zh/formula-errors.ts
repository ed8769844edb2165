import type { Expected, FormulaError } from "../../api/types.js";

const EXPECTED: Record<Expected, string> = {
  value: "一个数、一个名字或“(”",
  "known-name": "i、j、n、nums、dp、sum、max、min、abs 之一",
  "smaller-number": "一个能保持精确的较小的数",
  "less-nesting": "更少的嵌套（最多 32 层）",
  "opening-parenthesis": "“(”",
  "closing-parenthesis": "“)”",
  "opening-square": "“[”",
  "closing-square": "“]”",
  "closing-brace": "“}”",
  comma: "“,”和下一个值",
  colon: "“:”",
  else: "“else”",
  operator: "+ − * < > == != ? 之一，或者到此结束",
};

export function formulaError(error: FormulaError) {
  const field = error.field === "base" ? "边界条件" : "转移方程";
  return error.code === "syntax"
    ? `${field}第 ${error.column} 列应该是${EXPECTED[error.expected]}。`
    : `${field}太长，最多 ${error.limit} 个字符。`;
}
