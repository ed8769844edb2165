import { refusal } from "../locales/en/refusals.js";
import type { FormulaError, Refusal } from "./types.js";

/** Thrown for input that is bad, ambiguous or past a limit. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: (Refusal | FormulaError)["code"];
  /** The facts behind the message, such as the faulty item's place. */
  readonly details: Refusal | FormulaError;

  constructor(details: Refusal | FormulaError, message = refusal(details as Refusal)) {
    super(message);
    this.code = details.code;
    this.details = details;
  }
}

/** The facts of a refused row or setting. Only the lab's formulas are refused with others. */
export const refusalOf = (error: InputError) => error.details as Refusal;

/** The result of `action`, or its refusal. */
export function attempt<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The core refuses input by throwing plain data. Anything else is a real fault. */
export function rethrow(thrown: unknown): never {
  throw thrown instanceof Error ? thrown : new InputError(thrown as Refusal);
}
