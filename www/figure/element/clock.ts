import { windowOf } from "../../views/window.js";

/** A stall must not turn into a leap over many steps. */
const LONGEST_TICK_MS = 250;

/** Counts out steps at a speed, in time with the screen. */
export class Clock {
  readonly #host: Element;
  readonly #advance: (steps: number) => number;
  #speed = 0;
  #stop?: () => void;

  /** `advance` returns the seconds for which the new step should rest. */
  constructor(host: Element, advance: (steps: number) => number) {
    this.#host = host;
    this.#advance = advance;
  }

  /** Sets the steps a second. At 0 the clock does no work at all. */
  run(speed: number) {
    if (speed && !this.#speed) this.#start(speed);
    if (!speed) this.#stop?.();
    this.#speed = speed;
  }

  #start(speed: number) {
    const screen = windowOf(this.#host);
    let before = screen.performance.now();
    // The first step comes soon, so that pressing Play visibly does something.
    let owed = Math.max(0.8, 1 - speed / 5);
    const tick = (now: number) => {
      request = screen.requestAnimationFrame(tick);
      owed += (Math.min(now - before, LONGEST_TICK_MS) * this.#speed) / 1000;
      before = now;
      const steps = Math.floor(owed);
      if (steps < 1) return;
      const rest = this.#advance(steps);
      owed = rest ? -rest * this.#speed : owed - steps;
    };
    let request = screen.requestAnimationFrame(tick);
    this.#stop = () => screen.cancelAnimationFrame(request);
  }
}
