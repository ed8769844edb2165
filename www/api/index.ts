import * as interpreter from "./code.js";
import * as core from "./core.js";

export type { Check, Failure, Fault, FormulaError, Searched } from "./code-types.js";
export { InputError } from "./input-error.js";
export { checkRecurrence, type FillOrder, type Recurrence } from "./lab.js";
export { parse, read, solve } from "./rows.js";
export { type Run, trace } from "./run.js";
export type {
  Answer,
  Branch,
  Cell,
  Choice,
  Cost,
  Count,
  Flaw,
  Frame,
  Line,
  Meaning,
  Method,
  Move,
  Note,
  Numbers,
  Outcome,
  Part,
  Place,
  Player,
  Range,
  Read,
  ReadOptions,
  Refusal,
  Side,
  StepEvent,
  Write,
} from "./types.js";

/**
 * Only Chrome before version 115 needs this: its main thread may not start wasm within one call.
 * It rejects where WebAssembly is missing or forbidden.
 */
export async function ready() {
  await Promise.all([core.ready(), interpreter.ready()]);
}
