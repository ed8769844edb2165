// A long table as a heat map. The canvas holds the solved table, and a cover hides what is not filled yet.

import { memoise } from "../../api/memoise.js";
import type { CoreRun } from "../../api/run.js";
import type { TableWindow } from "../../api/types.js";
import { type Box, clamp } from "../../scene/basics.js";
import { DIGIT } from "../../scene/marks.js";
import { channelsOf } from "../../views/colour.js";
import type { Context } from "../state/context.js";
import type { Watching } from "../state/showing.js";
import type { Camera } from "../state/state.js";
import { centredOn, insetOf, type MapView, targetOf, viewOf, WHOLE_TABLE, zoom } from "./camera.js";
import { heatMap, MAP_BARS_HEIGHT } from "./heat-map.js";
import { gestures } from "./map-gestures.js";
import { cellOf, currentCell, digitsOf } from "./measures.js";

const scaleOf = memoise((run: CoreRun) => run.heatScale());

function mapView({ state }: Context, watching: Watching, { width, height }: Box) {
  const box = { width, height: Math.max(40, height - MAP_BARS_HEIGHT) };
  const readable = Math.max(30, digitsOf(watching) * DIGIT * 11 + 6);
  return viewOf(
    state.look.camera ?? WHOLE_TABLE,
    box,
    watching.row.nums.length,
    readable,
    currentCell(watching),
  );
}

const windowIn = ({ top, left, width, height, size }: MapView, n: number): TableWindow => ({
  top: clamp(Math.floor(top), 0, n),
  bottom: clamp(Math.ceil(top + height / size), 0, n),
  left: clamp(Math.floor(left), 0, n),
  right: clamp(Math.ceil(left + width / size), 0, n),
});

export function tableMap(context: Context, watching: Watching, box: Box) {
  const { run, step, frame, row } = watching;
  const { camera = WHOLE_TABLE } = context.state.look;
  const n = row.nums.length;
  const view = mapView(context, watching, box);
  const window = windowIn(view, n);
  const move = (camera?: Camera) => context.look({ camera });
  const pick = (camera: Camera) => context.look({ camera, selected: targetOf(camera, n) });
  const { selected } = context.state.look;
  return heatMap(
    {
      n,
      view,
      frame,
      route: run.route(step, window, Math.ceil(3 / view.size)),
      outcome: row.outcome,
      selected: selected && cellOf(watching, selected),
      scale: scaleOf(run),
      target: targetOf(camera, n),
      cells: view.size >= view.readable ? run.board({ step }).cells(window) : [],
      front: (rows) => run.front(step, rows),
      gestures: gestures(camera, view, move, pick),
      zoom: (factor) => move(zoom(camera, view, factor)),
      reset: () => context.look({ camera: undefined, selected: undefined }),
      goTo: (cell) => pick(centredOn(cell, view.readable)),
      follow: (on) =>
        context.look({
          camera: on ? { size: camera.size } : centredOn(currentCell(watching), camera.size),
          selected: undefined,
        }),
    },
    context.words,
  );
}

/** One scratch canvas serves every figure: a paint is copied out of it at once. */
let scratch: CanvasRenderingContext2D | null = null;

const painted = new WeakMap<HTMLCanvasElement, { run: CoreRun; how: string }>();

/** Repaints only when the view or the colours have changed, and so not for a step. */
export function paintMap(root: ParentNode, context: Context, watching: Watching) {
  const canvas = root.querySelector("canvas");
  const box = context.panes.sizeOf("map");
  if (!canvas || !box) return;
  const { run, row } = watching;
  const view = mapView(context, watching, box);
  const how = JSON.stringify([view, context.dark]);
  if (painted.get(canvas)?.run === run && painted.get(canvas)?.how === how) return;
  painted.set(canvas, { run, how });
  scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const screen = canvas.getContext("2d");
  if (!scratch || !screen) return;

  const width = Math.ceil(view.width) + 2;
  const height = Math.ceil(view.height) + 2;
  if (scratch.canvas.width < width || scratch.canvas.height < height)
    Object.assign(scratch.canvas, { width, height });
  const [first = 0, second = 0] = [...root.querySelectorAll(".swatch")].map((swatch) =>
    channelsOf(swatch).reduce((colour, channel) => colour * 256 + Math.round(channel * 255), 0),
  );
  const { top, left, rows, columns, stride } = run.paintHeat(scratch, {
    window: windowIn(view, row.nums.length),
    spacing: Math.ceil(1 / view.size),
    scale: scaleOf(run),
    first,
    second,
  });
  const x = (left - view.left) * view.size;
  const y = (top - view.top) * view.size;
  const side = stride * view.size;
  screen.clearRect(0, 0, width, height);
  screen.imageSmoothingEnabled = false;
  screen.drawImage(scratch.canvas, 0, 0, columns, rows, x, y, columns * side, rows * side);
  const inset = insetOf(view, row.nums.length);
  if (!inset) return;
  screen.clearRect(...inset.at, inset.side, inset.side);
  screen.drawImage(scratch.canvas, 0, 0, columns, rows, ...inset.at, inset.side, inset.side);
}
