export { InputError } from "./input-error.js";
export { parse, type ReadOptions, read, solve } from "./rows.js";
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
  Refusal,
  Side,
  StepEvent,
  Write,
} from "./types.js";
