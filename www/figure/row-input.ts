import { catalogue } from "../api/catalogue.js";
import { attempt, InputError } from "../api/input-error.js";
import { type ReadOptions, readFloats, solve, toFloats } from "../api/rows.js";
import type { Note, Numbers, Outcome } from "../api/types.js";
import { type Editing, LONGEST_FIELD_TEXT } from "../views/editor.js";

/** A checked row, with the outcome of perfect play on it. */
export interface Reading {
  nums: Float64Array;
  notes: Note[];
  outcome: Outcome;
}

export type Source = string | File;

/** Reads a large source away from the main thread, and stops when `signal` says so. */
export type BackgroundReader = (
  source: Source,
  options: ReadOptions,
  signal: AbortSignal,
) => Promise<Reading>;

function readNow(source: string | Numbers, options?: ReadOptions): Reading {
  const { nums, notes } =
    typeof source === "string" ? readFloats(source, options) : { nums: toFloats(source).slice(), notes: [] };
  return { nums, notes, outcome: solve(nums) };
}

export const DEFAULT_ROW = [1, 5, 233, 7];

/** Half-typed rows are not worth an error. */
const TYPING_PAUSE_MS = 450;

/** The row as it is entered. The last good one stays until another is read. */
export class RowInput implements Editing {
  good?: Reading;
  notes: Note[] = [];
  problem?: InputError | "unreadable";
  text = "";
  busy = false;
  background?: BackgroundReader;
  readonly #changed: (entered?: Float64Array) => void;
  #source: Source = "";
  #pending?: AbortController;
  #typed?: AbortSignal;

  /** `changed` is given each new row that the reader enters. */
  constructor(changed: (entered?: Float64Array) => void) {
    this.#changed = changed;
  }

  get invalid() {
    return !!this.problem;
  }

  get hiddenLength() {
    return this.#source && !this.text && !this.problem ? this.good?.nums.length : undefined;
  }

  /** Takes the row that the host gives. */
  follow(nums: string | Numbers = DEFAULT_ROW) {
    this.#begin(typeof nums === "string" ? nums : "");
    this.#accept(attempt(() => readNow(nums)));
    const row = this.good?.nums;
    const tidy = row && !this.problem && (typeof nums !== "string" || /^[-\d,]+$/.test(nums));
    if (tidy)
      [this.#source, this.text] = row.length > catalogue.traceLimit ? [" ", ""] : ["", row.join(", ")];
  }

  type(text: string) {
    const signal = this.#begin(text, true);
    this.#typed = signal;
    setTimeout(() => signal.aborted || this.finishTyping(), TYPING_PAUSE_MS);
  }

  finishTyping() {
    if (this.#typed?.aborted === false) this.submit(this.text);
  }

  submit(source: Source, options?: ReadOptions) {
    this.#read(source, this.#begin(source), options);
  }

  /** Answers the question about a doubtful first number. */
  settle(countFirst: boolean) {
    this.submit(this.#source, { countFirst });
  }

  #begin(source: Source, typed = false) {
    this.#pending?.abort();
    this.#pending = new AbortController();
    this.#source = source;
    this.busy = false;
    if (typeof source === "string") this.text = typed || source.length <= LONGEST_FIELD_TEXT ? source : "";
    return this.#pending.signal;
  }

  async #read(source: Source, signal: AbortSignal, options: ReadOptions = {}) {
    const [size, limit] = [typeof source === "string" ? source.length : source.size, catalogue.textLimit];
    const before = this.good;
    try {
      if (size > limit) throw new InputError({ code: "text-too-long", limit });
      const large = size > LONGEST_FIELD_TEXT;
      if (large && typeof source !== "string") this.text = "";
      this.busy = large;
      this.#changed();
      let reading: Reading;
      if (large && this.background) reading = await this.background(source, options, signal);
      else {
        const text = typeof source === "string" ? source : await source.text();
        if (signal.aborted) return;
        if (!large) this.text = text.replace(/\r\n?/g, "\n");
        reading = readNow(text, options);
      }
      this.#accept(reading);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = error instanceof InputError ? error : "unreadable";
    }
    this.busy = false;
    this.#changed(this.good === before ? undefined : this.good?.nums);
  }

  #accept(reading: Reading | InputError) {
    if (reading instanceof InputError) {
      this.problem = reading;
      return;
    }
    const old = this.good?.nums;
    // The same row, spelled another way, keeps the reader's place.
    const same = old?.length === reading.nums.length && reading.nums.every((num, k) => num === old[k]);
    if (!same) this.good = reading;
    [this.notes, this.problem] = [reading.notes, undefined];
  }
}
