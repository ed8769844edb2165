// The reader's work is kept for each row and each thing done on it, so leaving never destroys it.

import { methodInfo } from "../../api/catalogue.js";
import { attempt } from "../../api/input-error.js";
import { memoise } from "../../api/memoise.js";
import { textOf } from "../../api/read-row.js";
import { checkWork } from "../../api/run.js";
import { rowOf } from "../row/entry.js";
import { type Attributes, given } from "./settings.js";
import { type State, settingsOf } from "./state.js";

/** A host that feeds a figure endless rows must not fill the memory. */
const MOST_ROWS = 200;

/** The attribute through which the host gives each mode its work. */
export const WORK_ATTRIBUTES = { watch: "step", play: "moves", practice: "answers" } as const;

/** Names what is being done on the row. */
export function taskOf(state: State) {
  const { mode, method, opponent, you } = settingsOf(state);
  if (mode === "play") return `play ${opponent} ${opponent === "person" ? "" : you}`;
  if (mode === "practice") return `practice ${methodInfo(method).exercise}`;
  return state.attributes.formula ? "formula" : method;
}

/** The refusal of `moves` or `answers` that the host gave, if they are neither. */
export const wrongWork = memoise(({ moves, answers }: Attributes) =>
  moves || answers ? attempt(() => checkWork(given(moves), given(answers))) : undefined,
);

/** What the host has asked for. It holds for a new row or method, until the reader moves on. */
function asked(state: State) {
  const { mode, step } = settingsOf(state);
  if (mode === "watch") return step?.toString();
  const value = state.attributes[WORK_ATTRIBUTES[mode]];
  return value === undefined || wrongWork(state.attributes) ? undefined : given(value);
}

function textOfRow(state: State) {
  const row = rowOf(state.entry);
  return row && textOf(row);
}

function shelved(state: State) {
  const row = textOfRow(state);
  return state.work.find((work) => work.row === row)?.done[taskOf(state)];
}

/** The step, the moves or the answers of what is being shown. */
export const workOf = (state: State) => asked(state) ?? shelved(state);

/** Stores work without touching what the host has asked for. */
export function shelve(state: State, value?: string): State {
  const row = textOfRow(state);
  const before = state.work.find((work) => work.row === row);
  const task = taskOf(state);
  if (row === undefined || before?.done[task] === value) return state;
  const others = state.work.filter((work) => work !== before).slice(0, MOST_ROWS - 1);
  return { ...state, work: [{ row, done: { ...before?.done, [task]: value } }, ...others] };
}

export function withWork(state: State, value?: string): State {
  const name = WORK_ATTRIBUTES[settingsOf(state).mode];
  const { attributes } = state;
  const forgotten = attributes[name] === undefined ? attributes : { ...attributes, [name]: undefined };
  return { ...shelve(state, value), attributes: forgotten };
}

/**
 * Before the reader leaves a row or a task, what was asked for becomes their work on it, unless it
 * is only an earlier moment of that work, as after Back.
 */
export function keepWork(state: State) {
  const shown = workOf(state);
  const isEarlier = settingsOf(state).mode !== "watch" && shelved(state)?.startsWith(shown ?? "");
  return withWork(state, isEarlier ? shelved(state) : shown);
}
