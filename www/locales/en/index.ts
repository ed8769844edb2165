import { play, practice } from "./activities.js";
import { code, controls, cost, drawings, editor, map, problems } from "./figure.js";
import { ideas } from "./methods.js";
import { refusal } from "./refusals.js";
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
  refusal,

  steps,
};
