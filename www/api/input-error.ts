import { refusal } from "../locales/en/refusals.js";
import type { Refusal } from "./types.js";

/** Thrown for input that is bad, ambiguous or past a limit. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly code: Refusal["code"];
  /** The facts behind the message, such as the faulty item's place. */
  readonly details: Refusal;

  constructor(details: Refusal) {
    super(refusal(details));
    this.code = details.code;
    this.details = details;
  }
}

/** The core refuses input by throwing plain data. Anything else is a real fault. */
export function rethrow(thrown: unknown): never {
  throw thrown instanceof Error ? thrown : new InputError(thrown as Refusal);
}
