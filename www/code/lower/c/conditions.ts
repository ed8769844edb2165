// The conditions of `#if`, once their macros are expanded.

import { Unsupported } from "../syntax.js";

type Operator = (a: number, b: number) => number | boolean;

/** Each level binds more tightly than the one before. */
const LEVELS: Record<string, Operator | undefined>[] = [
  { "||": (a, b) => !!(a || b) },
  { "&&": (a, b) => !!(a && b) },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b },
];

const MOST_WORDS = 200;

export function holds(words: string[], line: number) {
  const waiting = [...words];
  const fail = () => {
    throw new Unsupported("#if", line);
  };
  const operand = (): number => {
    const word = waiting.shift() ?? fail();
    if (word === "!") return Number(!operand());
    if (word === "(") {
      const inner = above(0);
      return waiting.shift() === ")" ? inner : fail();
    }
    // A name that is no macro counts as 0.
    if (/^[a-z_]/i.test(word)) return Number(word === "true");
    return /^(0|[1-9]\d*)l*$/i.test(word) ? Number.parseInt(word, 10) : fail();
  };
  const above = (level: number): number => {
    const operators = LEVELS[level];
    if (!operators) return operand();
    let value = above(level + 1);
    while (Object.hasOwn(operators, waiting[0] ?? ""))
      value = Number(operators[waiting.shift() ?? ""]?.(value, above(level + 1)));
    return value;
  };
  if (words.length > MOST_WORDS) fail();
  const value = above(0);
  return waiting.length ? fail() : value !== 0;
}
