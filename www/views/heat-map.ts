import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import type { Frame, Range, TableCell } from "../api/types.js";
import { num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import { label, type Point, path, plate } from "./marks.js";
import { type Box, clamp, classes, sequence } from "./scene.js";

/** The legend and the buttons under the map, as the style sheet sizes them. */
export const MAP_BARS_HEIGHT = 68;

export interface MapView extends Box {
  /** The row and column at the top left corner, and the pixels a cell. */
  top: number;
  left: number;
  size: number;
  zoomed: boolean;
  readable: boolean;
}

export interface Gestures {
  wheel(event: WheelEvent): void;
  pointer(event: PointerEvent): void;
  key(event: KeyboardEvent): void;
}

interface MapScene {
  n: number;
  view: MapView;
  frame: Frame;
  /** The rows and columns that the game passes through. */
  path: Point[];
  /** The lead that gets the full colour. */
  scale: number;
  /** The cell that the reader has moved to, unless the map is following the run. */
  target?: Range;
  cells: TableCell[];
  gestures: Gestures;
  zoom(factor: number): void;
  reset(): void;
  goTo(cell: Range): void;
  follow(on: boolean): void;
}

/** The column at which the filled part of a row ends. */
function frontier({ part, range = { i: 0, j: 0 }, write }: Frame, n: number, row: number) {
  if (part.kind === "diagonal") return row + part.length - Number(row > range.i);
  if (part.kind === "row") return row > part.i ? n : row === part.i && write ? write.j + 1 : row + 1;
  if (part.kind === "base") return row + Number(row <= range.i);
  return part.kind === "start" || part.kind === "calls" ? row : n;
}

function overlay({ n, view, frame, path: game, cells, target }: MapScene) {
  const { top, left, size, width, height } = view;
  const at = (i: number, j: number): Point => [(j - left) * size, (i - top) * size];
  const middle = ({ i, j }: Range) => at(i + 0.5, j + 0.5);
  const [first, last] = [clamp(Math.floor(top), 0, n - 1), clamp(Math.ceil(top + height / size), 0, n - 1)];
  const here = frame.part.kind === "row" ? frame.part.i : (frame.range?.i ?? 0);
  // From afar an edge is straight between a few rows. Close up it is a staircase.
  const rows =
    size > 3
      ? sequence(first, last - first + 1)
      : [first, here - 1, here, here + 1, last].map((row) => clamp(row, first, last));
  const edge = (column: (row: number) => number) =>
    rows.flatMap((row) => [row, row + 1].map((y) => at(y, Math.min(n, column(row))))).join("L");
  const [topRight, bottomRight] = [at(first, n), at(last + 1, n)];
  const [cornerX, cornerY] = [Math.max(0, at(0, 0)[0]) + 50, Math.min(height, at(n, 0)[1]) - 18];
  const diagonal = edge((row) => row);
  const ring = (cell: Range, kind: string) =>
    plate(middle(cell), Math.max(size, 12), Math.max(size, 12), size > 12 ? 3 : 6, kind);
  const route = game.length ? `M${game.map(([i, j]) => middle({ i, j })).join("L")}` : "";
  return svg`${path(`M${edge((row) => frontier(frame, n, row))}L${bottomRight}L${topRight}z`, "cover")}
    ${path(`M${diagonal}L${at(last + 1, -1)}L${at(first, -1)}zM${topRight}h9V${bottomRight[1] + 9}h-18v-9h9z`, "blank")}
    ${path(`M${diagonal}L${bottomRight}L${topRight}z`, "rule")}
    ${path(route, "route halo")}${path(route, "route")}
    ${cells.map((cell) => (cell.value === undefined ? nothing : label(num(cell.value), middle(cell), 15, "halo", size - 6)))}
    ${frame.range ? ring(frame.range, "ring") : nothing}${target ? ring(target, "ring target") : nothing}
    ${plate([cornerX, cornerY], 100, 36, 4, "blank")}
    ${label(`i ${first}–${last}`, [cornerX, cornerY - 8], 12, "index")}
    ${label(`j ${clamp(Math.floor(left), 0, n)}–${clamp(Math.ceil(left + width / size), 0, n - 1)}`, [cornerX, cornerY + 8], 12, "index")}`;
}

export function heatMap(scene: MapScene, { map: words, players }: Words) {
  const { n, view, gestures, scale } = scene;
  const goTo = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [i = -1, j = -1, more] = input.value.normalize("NFKC").match(/-?\d+/g)?.map(Number) ?? [];
    const valid = 0 <= i && i <= j && j < n && more === undefined;
    input.setCustomValidity(valid || !input.value ? "" : words.noSuchCell(n - 1));
    if (input.reportValidity() && valid) scene.goTo({ i, j });
  };
  const button = (text: string, name: string, press: () => void) =>
    html`<button aria-label=${name} title=${name} @click=${press}>${text}</button>`;
  return html`<div class=${classes("map", view.zoomed && "zoomed")} part="map" role="application" tabindex="0" aria-label=${words.name} title=${words.help}
      @wheel=${{ handleEvent: gestures.wheel, passive: false }} @keydown=${gestures.key}
      @pointerdown=${gestures.pointer} @pointermove=${gestures.pointer} @pointerup=${gestures.pointer} @pointercancel=${gestures.pointer}>
      <canvas width=${view.width} height=${view.height}></canvas>
      <svg class="drawing" aria-hidden="true" width=${view.width} height=${view.height} viewBox="0 0 ${view.width} ${view.height}">${overlay(scene)}</svg>
    </div>
    <div class="legend">
      <span class="swatch first">${words.leads(players.first)}<br>${scale}+</span><i></i><span class="swatch second">${words.leads(players.second)}<br>${scale}+</span>
    </div>
    <div class="bar">
      ${button("+", words.zoomIn, () => scene.zoom(2))}${button("−", words.zoomOut, () => scene.zoom(0.5))}
      <button @click=${scene.reset}>${words.whole}</button>
      <input aria-label=${words.goTo} title=${words.goTo} placeholder="→ i, j" @change=${goTo}>
      <label><input type="checkbox" .checked=${live(!scene.target)} @change=${() => scene.follow(!!scene.target)}>${words.follow}</label>
    </div>`;
}
