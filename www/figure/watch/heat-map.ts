import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import type { Frame, Range, TableCell } from "../../api/types.js";
import { num } from "../../locales/format.js";
import type { Words } from "../../locales/index.js";
import { label, type Point, path, plate, round } from "../../views/marks.js";
import { clamp, classes, sequence } from "../../views/scene.js";
import type { MapView } from "./camera.js";
import type { gestures } from "./map-gestures.js";

/** The legend and the buttons under the map, as the style sheet sizes them. */
export const MAP_BARS_HEIGHT = 68;

interface MapScene {
  n: number;
  view: MapView;
  frame: Frame;
  /** The cells that the game passes through. */
  route: Range[];
  /** The lead that gets the full colour. */
  scale: number;
  /** The cell that the reader has moved to, unless the map is following the run. */
  target?: Range;
  cells: TableCell[];
  /** The first unfilled column of each of these rows. */
  front(rows: number[]): ArrayLike<number>;
  gestures: ReturnType<typeof gestures>;
  zoom(factor: number): void;
  reset(): void;
  goTo(cell: Range): void;
  follow(on: boolean): void;
}

/** The first and last index that show in a stretch of the view. */
const shown = (start: number, length: number, n: number) =>
  [clamp(Math.floor(start), 0, n - 1), clamp(Math.ceil(start + length - 1e-6) - 1, 0, n - 1)] as const;

function overlay({ n, view, frame, route: game, cells, target, front }: MapScene) {
  const { top, left, size, width, height } = view;
  const at = (i: number, j: number): Point => [round((j - left) * size), round((i - top) * size)];
  const middle = ({ i, j }: Range) => at(i + 0.5, j + 0.5);
  const [first, last] = shown(top, height / size, n);
  const [firstColumn, lastColumn] = shown(left, width / size, n);
  // An edge is a staircase with a stair for each row or, from afar, for each pixel.
  const stride = Math.ceil(1 / size);
  const rows = sequence(0, Math.ceil((last + 1 - first) / stride)).map((k) => first + k * stride);
  const edge = (columns: ArrayLike<number>) => {
    const corners = rows.flatMap((row, k) => {
      const column = columns[k] ?? n;
      const arrives = column === columns[k - 1] ? [] : [at(row, column)];
      return column === columns[k + 1] ? arrives : [...arrives, at(rows[k + 1] ?? last + 1, column)];
    });
    return corners.join("L");
  };
  const topRight = at(first, n);
  const bottomRight = at(last + 1, n);
  const [cornerX, cornerY] = [Math.max(0, at(0, 0)[0]) + 50, Math.min(height, at(n, 0)[1]) - 18];
  const diagonal = size > 3 ? edge(rows) : `${at(first, first)}L${at(last + 1, last + 1)}`;
  const ring = (cell: Range, kind: string) =>
    plate(middle(cell), Math.max(size, 12), Math.max(size, 12), size > 12 ? 3 : 6, kind);
  const route = game.length ? `M${game.map(middle).join("L")}` : "";
  return svg`${path(`M${edge(front(rows))}L${bottomRight}L${topRight}z`, "cover")}
    ${path(`M${diagonal}L${at(last + 1, -1)}L${at(first, -1)}zM${topRight}h9V${bottomRight[1] + 9}h-18v-9h9z`, "blank")}
    ${path(`M${diagonal}L${bottomRight}L${topRight}z`, "rule")}
    ${path(route, "route halo")}${path(route, "route")}
    ${cells.map((cell) => (cell.value === undefined ? nothing : label(num(cell.value), middle(cell), 15, "halo", size - 6)))}
    ${frame.range ? ring(frame.range, "ring") : nothing}${target ? ring(target, "ring target") : nothing}
    ${plate([cornerX, cornerY], 100, 36, 4, "blank")}
    ${label(`i ${first}–${last}`, [cornerX, cornerY - 8], 12, "index")}
    ${label(`j ${firstColumn}–${lastColumn}`, [cornerX, cornerY + 8], 12, "index")}`;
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
