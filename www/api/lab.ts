import type { RecurrenceHandle } from "../../build/full/core.js";
import { formulaError } from "../locales/en/formula-errors.js";
import { InputError } from "./input-error.js";
import type { Check, FormulaError, Order } from "./types.js";
import { call } from "./wasm.js";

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

/** Lends `use` the parsed recurrence. */
export function withRecurrence<T>(given: Recurrence, use: (parsed: RecurrenceHandle) => T): T {
  const { base, recurrence, order = "diagonal" } = { ...given };
  return call((core) => {
    let parsed: RecurrenceHandle;
    try {
      parsed = new core.RecurrenceHandle(cut(base), cut(recurrence), cut(order));
    } catch (thrown) {
      const details = thrown as FormulaError;
      throw details.field ? new InputError(details, formulaError(details)) : thrown;
    }
    try {
      return use(parsed);
    } finally {
      parsed.free();
    }
  });
}

/** Runs a recurrence on some thousands of rows, against perfect play. */
export const checkRecurrence = (recurrence: Recurrence): Check =>
  withRecurrence(recurrence, (parsed) => parsed.check(cut(recurrence.meaning ?? "lead")));
