import type { Range } from "../../api/types.js";
import { channelsOf } from "../../views/colour.js";
import { DIGIT } from "../../views/geometry.js";
import { heatMap, MAP_BARS_HEIGHT, type MapView } from "../../views/heat-map.js";
import type { Point } from "../../views/marks.js";
import type { Box } from "../../views/scene.js";
import type { Context } from "../activity.js";
import type { Playback } from "../playback.js";
import { Camera } from "./camera.js";
import { MapGestures } from "./map-gestures.js";

/** One scratch canvas serves every figure: a paint is copied out of it at once. */
let scratch: CanvasRenderingContext2D | null = null;

/** A long table as a heat map. The canvas holds the solved table, and a cover hides what is not filled yet. */
export class TableMap {
  readonly camera: Camera;
  readonly #context: Context;
  readonly #playback: Playback;
  readonly #n: number;
  readonly #scale: number;
  readonly #gestures: MapGestures;
  #view?: MapView;
  #painted?: { canvas: HTMLCanvasElement; state: string };

  constructor(context: Context, playback: Playback, n: number, digits: number) {
    this.#context = context;
    this.#playback = playback;
    this.#n = n;
    this.#scale = playback.run.handle.heatScale(n);
    this.camera = new Camera(n, Math.max(30, digits * DIGIT * 11 + 6));
    this.#gestures = new MapGestures(this.camera, (move) => {
      if (this.#view) move(this.#view);
      context.redraw();
    });
  }

  render({ width, height }: Box, current: Range) {
    const { run, step, frame } = this.#playback;
    const { camera } = this;
    const view = camera.view({ width, height: Math.max(40, height - MAP_BARS_HEIGHT) }, current);
    this.#view = view;
    const [top, bottom, left, right] = this.#window(view);
    const corners = run.handle.path(
      step,
      Math.max(0, top - 1),
      Math.max(0, left - 1),
      right,
      bottom,
      Math.ceil(3 / view.size),
    );
    const path: Point[] = [];
    for (let k = 0; k < corners.length; k += 2) path.push([corners[k] ?? 0, corners[k + 1] ?? 0]);
    const act =
      <Args extends unknown[]>(action: (...args: Args) => void) =>
      (...args: Args) => {
        action(...args);
        this.#context.redraw();
      };
    return heatMap(
      {
        n: this.#n,
        view,
        frame,
        path,
        scale: this.#scale,
        target: camera.target,
        cells: view.readable ? run.handle.cells(step, top, bottom, left, right) : [],
        front: (rows) => run.handle.front(step, Uint32Array.from(rows)),
        gestures: this.#gestures,
        zoom: act((factor: number) => camera.zoom(view, factor)),
        reset: act(() => camera.reset()),
        goTo: act((cell: Range) => camera.goTo(cell)),
        follow: act((on: boolean) => {
          camera.centre = on ? undefined : { i: current.i + 0.5, j: current.j + 0.5 };
        }),
      },
      this.#context.words,
    );
  }

  #window({ top, left, width, height, size }: MapView) {
    const within = (index: number) => Math.max(0, Math.min(index, this.#n));
    return [
      within(Math.floor(top)),
      within(Math.ceil(top + height / size)),
      within(Math.floor(left)),
      within(Math.ceil(left + width / size)),
    ] as const;
  }

  /** Repaints only when the view or the colours have changed, and so not for a step. */
  paint() {
    const { root, dark } = this.#context;
    const [canvas, view] = [root.querySelector("canvas"), this.#view];
    const state = JSON.stringify([view, dark]);
    if (!canvas || !view || (this.#painted?.canvas === canvas && this.#painted.state === state)) return;
    this.#painted = { canvas, state };
    scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const screen = canvas.getContext("2d");
    if (!scratch || !screen) return;

    const [width, height] = [Math.ceil(view.width) + 2, Math.ceil(view.height) + 2];
    if (scratch.canvas.width < width || scratch.canvas.height < height)
      Object.assign(scratch.canvas, { width, height });
    const colours = [...root.querySelectorAll(".swatch")].flatMap(channelsOf).map((channel) => channel * 255);
    const window = Float64Array.of(...this.#window(view), Math.ceil(1 / view.size));
    const [top = 0, left = 0, rows = 0, columns = 0, stride = 1] = this.#playback.run.handle.paintHeat(
      scratch,
      window,
      Float64Array.from(colours),
      this.#scale,
    );
    const side = stride * view.size;
    screen.clearRect(0, 0, width, height);
    screen.imageSmoothingEnabled = false;
    screen.drawImage(
      scratch.canvas,
      0,
      0,
      columns,
      rows,
      (left - view.left) * view.size,
      (top - view.top) * view.size,
      columns * side,
      rows * side,
    );
  }
}
