import type { CoreRun } from "../api/run.js";
import type { Frame } from "../api/types.js";
import { clamp } from "../views/scene.js";
import { Clock } from "./clock.js";

/** Where in a run the figure stands, and whether it is moving. */
export class Playback {
  readonly run: CoreRun;
  readonly marks: Float64Array;

  readonly #changed: () => void;
  readonly #clock = new Clock((steps) => this.#advance(steps));
  frame: Frame;
  playing = false;
  loop = false;
  /** Whether play pauses at the first step that goes wrong. */
  stopsAtFlaw = false;
  first = 0;
  last: number;

  constructor(run: CoreRun, changed: () => void) {
    this.run = run;
    this.#changed = changed;
    this.marks = run.handle.marks();

    this.last = run.stepCount - 1;
    this.frame = run.frame(run.firstChoice);
  }

  get step() {
    return this.frame.step;
  }

  limit(from = 0, to = Number.POSITIVE_INFINITY) {
    this.last = Math.min(to, this.run.stepCount - 1);
    this.first = Math.min(from, this.last);
    this.#show(this.step);
  }

  /** Any move by the reader or the host ends play. */
  seek(step: number) {
    this.pause();
    this.#show(step);
  }

  jump(direction: 1 | -1) {
    const { marks, step } = this;
    this.seek(
      (direction > 0 ? marks.find((mark) => mark > step) : marks.findLast((mark) => mark < step)) ?? step,
    );
  }

  play() {
    if (this.step === this.last) this.#show(this.first);
    this.playing = true;
    this.#changed();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    this.#clock.run(0);
    this.#changed();
  }

  /** Called after each update, with 0 while the figure is out of sight. */
  pace(speed: number) {
    this.#clock.run(this.playing ? speed : 0);
  }

  #show(step: number) {
    const within = clamp(step, this.first, this.last);
    if (within === this.step) return;
    this.frame = this.run.frame(within);
    this.#changed();
  }

  #advance(steps: number) {
    const flaw = this.stopsAtFlaw ? (this.run.firstFlaw ?? -1) : -1;
    if (this.step === this.last) this.#show(this.first);
    else this.#show(this.step < flaw ? Math.min(flaw, this.step + steps) : this.step + steps);
    if (this.step < this.last && this.step !== flaw) return;
    // A looping figure may have no controls to resume with, so it only rests.
    if (this.loop) this.#clock.hold(this.step === flaw ? 3 : 1);
    else this.pause();
  }
}
