import { nothing, svg } from "lit";
import type { Range, TableCell } from "../api/types.js";
import { dp, num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import type { Geometry } from "./geometry.js";
import { badge, label, PLAYER_NUMBERS, type Point, plate, small } from "./marks.js";
import { ARROW_KEYS, clamp, classes, type Scene, sameRange, sequence } from "./scene.js";
import { backdrop, dependencies, pagers } from "./table-marks.js";

function cellAt({ target }: Event): Range | undefined {
  const { i, j } = (target as Element).closest<SVGElement>("[data-i]")?.dataset ?? {};
  return i && j ? { i: +i, j: +j } : undefined;
}

export function table(scene: Scene, geometry: Geometry, words: Words) {
  const { font, width, height, top, left, rows, columns } = geometry;
  const { n, cursor, anchor, focus } = scene;
  const cells = scene.cells?.({ top, bottom: top + rows, left, right: left + columns }) ?? [];
  const centre = ({ i, j }: Range): Point => [geometry.x(j - left), geometry.y(i - top)];
  const faint = scene.shows.has("array");

  const cell = (cell: TableCell) => {
    const [at, filled] = [centre(cell), cell.value !== undefined];
    const read = focus.reads?.find((read) => sameRange(read, cell));
    const current = sameRange(focus.range, cell);
    const kind = classes(
      "cell",
      filled ? "filled" : "waiting",
      faint && (cell.age ?? "gone"),
      cell.mover,
      cell.wrong && "wrong",
      read && `read ${read.side ?? ""}`,
      current && "current",
      sameRange(cursor, cell) && "cursor",
    );
    const value = cell.value === undefined ? words.drawings.waiting : num(cell.value);
    const notes = [cell.wrong && words.drawings.wrong, cell.mover && words.players[cell.mover]];
    const corner: Point = [at[0] + width / 2 - font / 8, at[1] - height / 2];
    return svg`<g role="gridcell" class=${kind} id=${scene.moveCursor ? `cell-${cell.i}-${cell.j}` : nothing} data-i=${cell.i} data-j=${cell.j}
      aria-colindex=${cell.j + 1} aria-selected=${current} aria-label=${[`${dp(cell)}: ${value}`, ...notes].filter(Boolean).join(", ")}>
      ${plate(at, width, height, font / 4)}
      ${filled ? label(value, at, font, sameRange(focus.write, cell) ? "written" : "", width - 2) : nothing}
      </g>${cell.mover ? badge(PLAYER_NUMBERS[cell.mover], corner, font * 0.62, cell.mover) : cell.wrong ? badge("✕", corner, font * 0.62, "wrong") : nothing}`;
  };
  const row = (i: number) => {
    const inRow = cells.filter((cell) => cell.i === i);
    return inRow.length ? svg`<g role="row" aria-rowindex=${i + 1}>${inRow.map(cell)}</g>` : nothing;
  };

  const keydown = (event: KeyboardEvent) => {
    const [from, move] = [cursor ?? anchor, ARROW_KEYS[event.key]];
    if (move) {
      const i = clamp(from.i + move[1], 0, n - 1);
      scene.moveCursor?.({ i, j: clamp(from.j + move[0], i, n - 1) });
    } else if (event.key === "Enter") scene.activate?.(from, false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  let byTouch = false;
  const index = (k: number, at: Point, side: string, current?: number) =>
    label(`${k}`, at, small(font), classes("index", k === current && side), geometry.pitchX);
  const ownColumnLabels = geometry.partial || !scene.shows.has("coins");
  const labelX = geometry.x(0) - width / 2 - small(font) * (`${n - 1}`.length * 0.32 + 0.7);

  return svg`<g aria-hidden="true">
      ${backdrop(scene, geometry, centre)}
      ${sequence(top, rows).map((i) => index(i, [labelX, geometry.y(i - top)], "left", focus.range?.i))}
      ${ownColumnLabels ? sequence(left, columns).map((j) => index(j, [geometry.x(j - left), geometry.y(-0.5) - font * 0.55], "right", focus.range?.j)) : nothing}
    </g>
    <g role="grid" part="table" class=${classes(scene.activate && "pressable")} tabindex=${scene.moveCursor ? 0 : nothing}
      aria-label=${words.drawings.table} aria-rowcount=${n} aria-colcount=${n}
      aria-activedescendant=${cursor ? `cell-${cursor.i}-${cursor.j}` : nothing}
      @focus=${() => scene.moveCursor?.(anchor)} @blur=${() => scene.moveCursor?.()} @keydown=${keydown}
      @pointerover=${(event: PointerEvent) => event.pointerType === "mouse" && scene.point?.(cellAt(event))}
      @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && scene.point?.()}
      @pointerup=${(event: PointerEvent) => {
        byTouch = event.pointerType === "touch";
      }}
      @click=${(event: Event) => {
        const cell = cellAt(event);
        if (cell) scene.activate?.(cell, byTouch);
      }}
    >${sequence(top, rows).map(row)}</g>
    <g aria-hidden="true">${dependencies(scene, geometry, centre)}${pagers(scene, geometry)}</g>`;
}
