import { html } from "lit";
import type { ExerciseHandle } from "../../build/full/core.js";
import { Cached } from "../api/cached.js";
import { attempt, InputError } from "../api/input-error.js";
import { readFloats } from "../api/rows.js";
import type { Method, Progress, Range } from "../api/types.js";
import { board } from "../views/board.js";
import { arrange, stageOf } from "../views/layout.js";
import { question } from "../views/question.js";
import type { Scene } from "../views/scene.js";
import type { Activity, Context } from "./activity.js";
import { longestNumber } from "./digits.js";
import { practiceDrawings } from "./drawings.js";

type Action = (exercise: ExerciseHandle) => void;

function wholeNumber(text: string) {
  const read = attempt(() => readFloats(text));
  return read instanceof InputError || read.nums.length > 1 || read.notes.length ? undefined : read.nums[0];
}

/** The student fills the table. The core asks, marks and hints; this passes the answers on. */
export class Practice implements Activity {
  readonly #context: Context;
  readonly #row: Float64Array;
  readonly #exercise;
  readonly #shows;
  /** Everything that the student has done, so that the exercise can be made again. */
  #actions: Action[] = [];
  #progress: Progress;
  #cursor?: Range;
  #anchor?: Range;
  #unreadable = false;
  #refocus = false;

  constructor(context: Context, row: Float64Array, method: Method) {
    this.#context = context;
    this.#row = row;
    this.#shows = practiceDrawings(method);
    this.#exercise = new Cached(row.length, (core) => {
      const exercise = new core.ExerciseHandle(row, method);
      for (const action of this.#actions) action(exercise);
      return exercise;
    });
    this.#progress = this.#exercise.handle.progress();
  }

  #act(action: Action) {
    const [{ handle }, asked] = [this.#exercise, this.#progress.ask];
    action(handle);
    this.#actions.push(action);
    this.#progress = handle.progress();
    this.#anchor = this.#progress.cell ?? this.#anchor;
    this.#unreadable = false;
    this.#refocus ||= asked !== this.#progress.ask || asked === "value" || asked === "slot";
    this.#context.redraw();
  }

  readonly #submit = (event: Event) => {
    event.preventDefault();
    const field = this.#context.root.querySelector<HTMLInputElement>("#answer");
    if (!field?.value.trim()) return;
    const number = wholeNumber(field.value);
    if (number === undefined) {
      this.#unreadable = true;
      this.#context.redraw();
      return;
    }
    // Emptied at once, so that a second Enter cannot answer the next question.
    field.value = "";
    this.#act((exercise) => exercise.answer(number));
  };

  #scene(): Scene {
    const { cell, reads, rolling } = this.#progress;
    const [exercise, n] = [this.#exercise, this.#row.length];
    const move = (cursor?: Range) => {
      this.#cursor = cursor;
      this.#anchor = cursor ?? this.#anchor;
      this.#context.redraw();
    };
    return {
      n,
      digits: longestNumber(this.#row) + 1,
      shows: this.#shows,
      focus: { range: cell, reads: reads.map(({ slot, ...read }) => read) },
      anchor: this.#anchor ?? (rolling ? { i: n - 1, j: n - 1 } : { i: 0, j: 0 }),
      cursor: this.#cursor,
      coins: ({ i, j }, most) => exercise.handle.coins(i, j, most),
      cells: (...window) => exercise.handle.cells(...window),
      slots: (from, to) => exercise.handle.slots(from, to),
      moveCursor: move,
      turnTo: (anchor) => {
        this.#anchor = anchor;
        this.#context.redraw();
      },
      activate: ({ i, j }) => this.#act((exercise) => exercise.pick(i, j)),
      pickSlot: (index) => this.#progress.ask === "slot" && this.#act((exercise) => exercise.answer(index)),
    };
  }

  render() {
    const { words, boxes } = this.#context;
    const { practice } = words;
    const [scene, { ask }] = [this.#scene(), this.#progress];
    const restart = () => {
      this.#actions = [];
      this.#exercise.release();
      this.#act(() => {});
    };
    const typed = ask === "value" || ask === "slot";

    const controls = html`<form class="controls actions" part="controls" @submit=${this.#submit}>
      <input id="answer" autocomplete="off" aria-label=${practice.answer} placeholder=${typed ? practice.answer : ""} ?disabled=${!typed}>
      <button class="primary" ?disabled=${!typed}>${practice.check}</button>
      <button type="button" aria-disabled=${ask === "done"} @click=${() => this.#act((exercise) => exercise.hint())}>${practice.hint}</button>
      <button type="button" @click=${restart}>${practice.restart}</button>
    </form>`;
    return arrange(
      stageOf(
        scene,
        boxes.pane("board", (box) => board(scene, box, words)),
        ask === "done" ? "finished" : undefined,
      ),
      [question(this.#progress, this.#row, this.#unreadable, words)],
      controls,
    );
  }

  /** The focus goes to wherever the next answer is given. */
  updated() {
    if (!this.#refocus) return;
    this.#refocus = false;
    const { root } = this.#context;
    const next =
      root.querySelector<HTMLElement>("#answer:enabled") ??
      (this.#progress.ask === "inputs" ? null : root.querySelector<SVGElement>("[role=grid]"));
    next?.focus({ preventScroll: true });
  }

  release() {
    this.#exercise.release();
  }
}
