// Formulas, which run in the interpreter.

import { call } from "./code.js";
import type { Check } from "./code-types.js";
import type { Order } from "./types.js";

export type FillOrder = Exclude<Order, "rows-right-to-left">;

export interface Recurrence {
  /** The value of `dp[i][i]`. */
  base: string;
  /** The value of `dp[i][j]`, for `i < j`. */
  recurrence: string;
  order?: FillOrder;
  /** What a cell holds: the mover's lead, which is the default, or the mover's total. */
  meaning?: "lead" | "total";
}

/** Far past the core's own limit. Cutting here spares it a copy of a huge text. */
const cut = (text: unknown) => String(text ?? "").slice(0, 10_000);

function asText(given: Recurrence) {
  const { base, recurrence, order = "diagonal", meaning } = { ...given };
  const goal = meaning === undefined ? undefined : cut(meaning);
  return { base: cut(base), recurrence: cut(recurrence), order: cut(order), meaning: goal };
}

/** Without a meaning, the formula is only parsed. */
const checkFormula = (formula: Recurrence) => call((core) => core.checkFormula(asText(formula)));

/** Runs a recurrence on some thousands of rows, against perfect play. */
export const checkRecurrence = (recurrence: Recurrence) =>
  checkFormula({ ...recurrence, meaning: recurrence?.meaning ?? "lead" }) as Check;

const runFormula = (formula: Recurrence, nums: Float64Array) =>
  call((core) => core.runFormula(asText(formula), nums));

/** What the page's lab needs, and gets from its kit. */
export const formulas = { check: checkFormula, run: runFormula };
export type Formulas = typeof formulas;
