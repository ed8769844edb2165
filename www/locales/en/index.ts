import type { Refused } from "../../api/types.js";
import { play, practice } from "./activities.js";
import { code, controls, cost, drawings, editor, map, problems } from "./figure.js";
import { ideas } from "./methods.js";
import { note } from "./notes.js";
import { players, steps } from "./steps.js";

export const en = {
  code,
  controls,
  cost,
  drawings,
  editor,
  map,
  ideas,
  play,
  players,
  practice,
  problems,
  note,
  /** The core has the one English wording of each refusal. */
  refusal: ({ message }: Refused) => message,

  steps,
};
