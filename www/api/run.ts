import type { RunHandle } from "../../build/full/core.js";
import { Cached } from "./cached.js";
import { toFloats } from "./rows.js";
import type { Frame, Method, Numbers } from "./types.js";
import { type Core, call } from "./wasm.js";

/** One method's run on one row. Any step can be had at once, in any order. */
export interface Run extends Iterable<Frame> {
  /** Steps are 0 to `stepCount - 1`. Step 0 is before any work, and the last has the result. */
  readonly stepCount: number;
  frame(step: number): Frame;
}

/** A run, with the handle through which the views ask for their windows. */
export class CoreRun extends Cached<RunHandle> implements Run {
  readonly stepCount: number;
  readonly firstChoice: number;
  readonly firstFlaw?: number;

  constructor(rowLength: number, make: (core: Core) => RunHandle) {
    super(rowLength, make);
    ({
      stepCount: this.stepCount,
      firstChoice: this.firstChoice,
      firstFlaw: this.firstFlaw,
    } = this.handle.outline());
  }

  frame(step: number): Frame {
    return call(() => this.handle.frame(typeof step === "number" ? step : Number.NaN));
  }

  *[Symbol.iterator]() {
    for (let step = 0; step < this.stepCount; step++) yield this.frame(step);
  }
}

/** `row` must not change while the run is in use. */
export const openRun = (row: Float64Array, method: Method) =>
  new CoreRun(row.length, (core) => new core.RunHandle(row, String(method)));

/** Prepares the run of `method` on `nums`. */
export const trace = (nums: Numbers, method: Method = "diagonal"): Run =>
  openRun(toFloats(nums).slice(), method);
