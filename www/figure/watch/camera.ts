import type { Range } from "../../api/types.js";
import type { MapView } from "../../views/heat-map.js";
import { type Box, clamp } from "../../views/scene.js";

/** Where a long table's map is looking. It follows the current cell until the reader moves it. */
export class Camera {
  /** The middle of the view, in cells, once the reader has taken over. */
  centre?: { i: number; j: number };
  /** Pixels a cell. Any size too small for the box stands for the whole table. */
  #size = 0;
  readonly #n: number;
  readonly #readable: number;

  /** At `readable` pixels a cell, its number fits in it. */
  constructor(n: number, readable: number) {
    this.#n = n;
    this.#readable = readable;
  }

  /** The cell that the reader has moved to. */
  get target(): Range | undefined {
    if (!this.centre) return undefined;
    const j = clamp(Math.floor(this.centre.j), 0, this.#n - 1);
    return { i: clamp(Math.floor(this.centre.i), 0, j), j };
  }

  view(box: Box, current: Range): MapView {
    const n = this.#n;
    const whole = Math.min(box.width, box.height) / n;
    const size = Math.max(this.#size, whole);
    const start = (length: number, chosen: number | undefined, followed: number) => {
      const span = length / size;
      if (span >= n) return (n - span) / 2;
      // Following turns by pages, so that most steps need no repainting.
      const middle = chosen ?? (Math.floor(followed / (span / 2)) + 0.5) * (span / 2);
      return clamp(middle - span / 2, 0, n - span);
    };
    const [top, left] = [
      start(box.height, this.centre?.i, current.i),
      start(box.width, this.centre?.j, current.j),
    ];
    return { ...box, top, left, size, zoomed: size > whole, readable: size >= this.#readable };
  }

  /** Zooms, keeping the point `at` where it is. Without one, it keeps to the middle or the current cell. */
  zoom(view: MapView, factor: number, at?: [number, number]) {
    this.#size = Math.min(view.size * factor, this.#readable * 1.5);
    if (!at) return;
    const pull = 1 - view.size / this.#size;
    this.pan(view, (at[0] - view.width / 2) * pull, (at[1] - view.height / 2) * pull);
  }

  pan({ top, left, width, height, size }: MapView, right: number, down: number) {
    this.centre = { i: top + (height / 2 + down) / size, j: left + (width / 2 + right) / size };
  }

  goTo({ i, j }: Range) {
    this.centre = { i: i + 0.5, j: j + 0.5 };
    this.#size = this.#readable;
  }

  reset() {
    this.centre = undefined;
    this.#size = 0;
  }
}
