// Where things go on the board. Lengths marked "em" are multiples of the font size.

import { type Box, clamp, type Scene } from "./scene.js";

/** The width of a digit in em, in the widest common font. */
export const DIGIT = 0.64;

const LARGEST_FONT = 44;

/** Cells in em, from roomy to dense, each with the smallest font at which it is still chosen. */
const ROOMY = { height: 1.9, gap: 0.9, padding: 0.9, smallest: 15 };
const SNUG = { height: 1.65, gap: 0.75, padding: 0.7, smallest: 12.5 };
const DENSE = { height: 1.35, gap: 0.4, padding: 0.45, smallest: 10.5 };

/** The heights of the bands, in em. */
export const BANDS = { coins: 4.9, array: 8.2, stack: 9, piles: 6.4 };
const OVERVIEW = 2.5;

export interface Geometry extends Box {
  font: number;
  gap: number;
  pitchX: number;
  pitchY: number;
  /** The window on the table. */
  top: number;
  left: number;
  rows: number;
  columns: number;
  /** Whether some columns are left out. */
  partial: boolean;
  /** The centre of the window's kth column and row. */
  x(k: number): number;
  y(k: number): number;
  /** Where the first band starts, and the one below the table. */
  start: number;
  foot: number;
}

/** The start of a window that holds `at` and the place after it. It turns by pages, and so rarely moves. */
export const pageOf = (at: number, size: number, count: number) =>
  clamp(at - (at % Math.max(1, size - 1)), 0, count - size);

export function measure(box: Box, { n, digits, shows, anchor }: Scene): Geometry {
  const table = shows.has("table");
  const band = (name: keyof typeof BANDS) => (shows.has(name) ? BANDS[name] : 0);
  const head = band("coins") || (table ? 1.4 : 0);
  const foot = band("array") + band("stack") + band("piles");
  const gutter = table ? `${n - 1}`.length * DIGIT * 0.75 + 1 : 0.4;
  const across = shows.has("piles") || shows.has("stack") ? Math.max(n, 4) : n;
  const cellWidth = ({ padding, height }: typeof ROOMY) => Math.max(height + 0.3, digits * DIGIT + padding);
  const fontFor = (style: typeof ROOMY) =>
    Math.min(
      box.width / (gutter + 0.4 + across * (cellWidth(style) + style.gap)),
      box.height / (head + foot + 0.2 + (table ? n * (style.height + style.gap) : 0)),
      LARGEST_FONT,
    );

  const fitting = [ROOMY, SNUG, DENSE].find((style) => fontFor(style) >= style.smallest);
  const style = fitting ?? SNUG;
  // A window shows at least three columns, however long the numbers are.
  const threeWide = box.width / (gutter + 0.4 + Math.min(n, 3) * (cellWidth(style) + style.gap));
  const font = fitting ? fontFor(style) : Math.min(clamp(box.width / 60, 12.5, 18), threeWide);
  const [gap, height] = [style.gap * font, style.height * font];
  const room = box.width - (gutter + 0.4) * font;
  const columns = fitting ? n : clamp(Math.floor(room / (cellWidth(style) * font + gap) + 1e-6), 1, n);
  const partial = columns < n;
  const pitchX = Math.min(room / columns, (cellWidth(style) + 0.5) * font + gap);
  const pitchY = height + gap;
  const above = (head + (partial && shows.has("coins") ? OVERVIEW : 0)) * font;
  // A window needs room for the marks at its edges, and for the array's overview.
  const [under, last] = fitting ? [0, 0] : [font * 0.6, partial ? band("array") && font : 0];
  const fitRows = Math.floor((box.height - above - under - last - (foot + 0.3) * font) / pitchY);
  const rows = !table ? 0 : fitting ? n : clamp(fitRows, Math.min(n, 2), n);
  const firstX = (room - columns * pitchX) / 2 + gutter * font + pitchX / 2;
  const start = Math.max(0, box.height - above - rows * pitchY - under - last - foot * font) / 2;
  return {
    font,
    gap,
    height,
    pitchX,
    pitchY,
    rows,
    columns,
    partial,
    start,
    width: pitchX - gap,
    top: pageOf(anchor.i, rows, n),
    left: pageOf(Math.max(0, anchor.j - 1), columns, n),
    x: (k) => firstX + k * pitchX,
    y: (k) => start + above + (k + 0.5) * pitchY,
    foot: start + above + rows * pitchY + under,
  };
}
