// What is drawn under and over the table's cells.

import { nothing, svg } from "lit";
import type { Part, Range, Read } from "../api/types.js";
import { num } from "../locales/format.js";
import type { Geometry } from "./geometry.js";
import { arrow, badge, label, type Point, path, plate } from "./marks.js";
import { clamp, classes, type Scene, sameRange, sequence } from "./scene.js";

type Centre = (cell: Range) => Point;

function belongs(part: Part | undefined, { i, j }: Range) {
  if (part?.kind === "base") return i === j;
  if (part?.kind === "diagonal") return j - i + 1 === part.length;
  return i <= j && (part?.kind === "row" ? i === part.i : part?.kind === "column" && j === part.j);
}

/** A dot for each unused cell, and a band along the diagonal or row that is being filled. */
export function backdrop(
  { focus }: Scene,
  { top, left, rows, columns, height, gap }: Geometry,
  centre: Centre,
) {
  const window = sequence(top, rows).flatMap((i) => sequence(left, columns).map((j) => ({ i, j })));
  const unused = window.filter(({ i, j }) => i > j).map((cell) => `M${centre(cell)}h0`);
  const band = window.filter((cell) => belongs(focus.part, cell)).map(centre);
  return svg`${path(unused.join(""), "unused")}
    <path class="band" stroke-width=${height + gap * 0.8} d=${band.length ? `M${band[0]}L${band.at(-1)}` : ""}></path>`;
}

/** The two inputs as they travel to `to`. They are invisible except in motion. */
export function travellers(
  { focus }: Scene,
  { width, height, font }: Geometry,
  to: Point,
  from: (read: Read) => Point,
) {
  const { choice, write, reads = [] } = focus;
  if (!choice || !write) return nothing;
  return reads.map((read) => {
    const [side = "left", [x, y]] = [read.side, from(read)];
    return svg`<g class="traveller ${side}" data-motion=${side === choice.kept ? "win" : "lose"} data-from="${x - to[0]}px,${y - to[1]}px">
      ${plate(to, width, height, font / 4)}
      ${label(num(read.value), to, font, "before", width - 2)}${label(num(choice[side].value), to, font, "after", width - 2)}
    </g>`;
  });
}

/** Arrows from the cells that were read to the one that needs them. */
export function dependencies(scene: Scene, geometry: Geometry, centre: Centre) {
  const { range, reads = [], choice } = scene.focus;
  const { width, height, font, gap, top, left, rows, columns } = geometry;
  const visible = ({ i, j }: Range) => i >= top && i < top + rows && j >= left && j < left + columns;
  if (!range || !visible(range)) return nothing;
  const to = centre(range);
  const size = Math.max(7, font * 0.62);
  // In a dense table the gap is shorter than an arrow, which then reaches into both cells.
  const overlap = Math.max(font * 0.12, (size * 1.3 - gap) / 2);

  const fromRead = (read: Read) => {
    const from = centre(read);
    // A memo's hit reads the cell itself, so it gets the tree's mark for a hit and no arrow.
    if (sameRange(read, range))
      return badge("✓", [to[0] + width / 2, to[1] - height / 2], font * 0.72, "hit");
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const edge = Math.min((width / 2 - overlap) / Math.abs(dx), (height / 2 - overlap) / Math.abs(dy));
    const far = Math.abs(read.i - range.i) > 1 || Math.abs(read.j - range.j) > 1;
    // A long arrow would run through the cells between, so it goes by the gap beside them.
    const [asideX, asideY] = far ? [dx ? 0 : width * 0.42, dy ? 0 : height * 0.42] : [0, 0];
    const kind = classes(read.side, choice && read.side !== choice.kept && "dropped");
    const bow = far ? -(dx && dy ? gap : gap * 1.4) : 0;
    return arrow(
      [from[0] + dx * edge + asideX, from[1] + dy * edge + asideY],
      [to[0] - dx * edge + asideX, to[1] - dy * edge + asideY],
      size,
      kind,
      bow,
    );
  };
  return svg`${reads.filter(visible).map(fromRead)}${scene.shows.has("array") ? nothing : travellers(scene, geometry, to, centre)}`;
}

/** Marks on the edges past which the table goes on. Pressing one turns the page. */
export function pagers(
  { n, anchor, turnTo, shows }: Scene,
  { top, left, rows, columns, x, y, font }: Geometry,
) {
  const pager = (there: boolean, [atX, atY]: Point, di: number, dj: number) => {
    if (!there) return nothing;
    const i = clamp(anchor.i + di * (rows - 1), 0, n - 1);
    const j = clamp(anchor.j + dj * (columns - 1), 0, n - 1);
    const turn = () => turnTo?.(di > 0 ? { i, j: Math.max(i, j) } : { i: Math.min(i, j), j });
    const [a, b] = [dj * font * 0.3, di * font * 0.3];
    return svg`<g class="pager" @click=${turn}>${plate([atX, atY], di ? 56 : 18, di ? 18 : 56, 0)}
      ${path(`M${atX - a - b * 1.6} ${atY - b - a * 1.6}L${atX + a} ${atY + b}L${atX - a + b * 1.6} ${atY - b + a * 1.6}`, "")}</g>`;
  };
  if (shows.has("map")) return nothing;
  const [middleX, middleY] = [x(Math.floor(columns / 2) - 0.5), y(Math.floor(rows / 2) - 0.5)];
  return [
    pager(top > 0, [middleX, y(-0.5) - 1], -1, 0),
    pager(top + rows < n, [middleX, y(rows - 0.5) + 3], 1, 0),
    pager(left > 0, [x(-0.5) - 1, middleY], 0, -1),
    pager(left + columns < n, [x(columns - 0.5) - 1, middleY], 0, 1),
  ];
}
