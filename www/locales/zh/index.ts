import { play, practice } from "./activities.js";
import { code, controls, cost, drawings, editor, map, problems } from "./figure.js";
import { ideas } from "./methods.js";
import { note } from "./notes.js";
import { refusal } from "./refusals.js";
import { players, steps } from "./steps.js";

export const zh = {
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
  refusal,

  steps,
};
