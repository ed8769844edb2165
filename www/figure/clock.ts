/** A stall must not turn into a leap over many steps. */
const LONGEST_TICK_MS = 250;

/** Counts out steps at a speed, in time with the screen. */
export class Clock {
  readonly #advance: (steps: number) => void;
  #speed = 0;
  #request = 0;
  #before = 0;
  #owed = 0;

  constructor(advance: (steps: number) => void) {
    this.#advance = advance;
  }

  /** Sets the steps a second. At 0 the clock does no work at all. */
  run(speed: number) {
    if (speed && !this.#speed) {
      // The first step comes soon, so that pressing Play visibly does something.
      [this.#before, this.#owed] = [performance.now(), 0.8];
      this.#request = requestAnimationFrame(this.#tick);
    }
    if (!speed) cancelAnimationFrame(this.#request);
    this.#speed = speed;
  }

  /** Lets the step that is showing stay for a while. */
  hold(seconds: number) {
    this.#owed = -seconds * this.#speed;
  }

  readonly #tick = (now: number) => {
    this.#request = requestAnimationFrame(this.#tick);
    this.#owed += (Math.min(now - this.#before, LONGEST_TICK_MS) * this.#speed) / 1000;
    this.#before = now;
    const steps = Math.floor(this.#owed);
    if (steps < 1) return;
    this.#owed -= steps;
    this.#advance(steps);
  };
}
