// One step of a learner's own run: the row, its tables, its calls and its arithmetic.

import type { Token } from "../../api/code-types.js";
import type { Words } from "../../locales/index.js";
import { type Box, clamp, classes, type Point, sequence } from "../basics.js";
import { coinFace } from "../board/coins.js";
import { pageOf } from "../board/layout.js";
import { decoration, emsOf, group, label, mark, type Scene, small } from "../marks.js";
import { fit } from "../tree/fit.js";
import { treeScene } from "../tree/index.js";
import { bench, benchHeight } from "./bench.js";
import { type CodeStep, sidesOf, usersOf } from "./facts.js";
import { layOutTables } from "./layout.js";
import { placeOf, readSigns, tablePanel } from "./tables.js";

export interface Pane {
  x: number;
  y: number;
  scene: Scene;
}

/** Narrower than this, the calls stand above the tables. */
const NARROW = 560;
const COINS_HEIGHT = 50;
const GAP = 8;

function coins({ coins: row, frame }: CodeStep, width: number) {
  const ems = Math.max(2.3, Math.max(...row.map(emsOf)) + 1.05);
  const font = clamp(width / row.length / ems, 11, 16);
  const count = clamp(Math.floor(width / (font * ems)), 1, row.length);
  const first = pageOf(
    Math.min(...frame.coins, row.length - 1) * Math.sign(frame.coins.length),
    count,
    row.length,
  );
  const sides = sidesOf(frame);
  const placeOf = (index: number): Point | undefined =>
    index >= first && index < first + count
      ? [width / 2 + (index - first - (count - 1) / 2) * font * ems, font * 1.15]
      : undefined;
  const indices = sequence(first, count);
  const coin = (index: number) => {
    const isUsed = frame.coins.includes(index);
    const kind = classes(
      "coin",
      sides[usersOf(frame, "coin", index)[0] ?? -1],
      frame.coins.length > 0 && !isUsed && "outside",
    );
    const text = row[index] ?? "";
    return mark(`coin ${index}`, placeOf(index) as Point, kind, coinFace(text, font, font * (ems - 0.2)), {
      access: { role: "listitem", "aria-label": text },
    });
  };
  const number = (index: number) =>
    mark(`coin index ${index}`, [placeOf(index)?.[0] ?? 0, font * 2.2 + small(font) * 0.7], "index", [
      label(`${index}`, small(font)),
    ]);
  return { placeOf, coins: indices.map(coin), numbers: indices.map(number) };
}

function board(step: CodeStep, box: Box, tablesBox: Box & { x: number; y: number }, words: Words): Scene {
  const { frame } = step;
  const row = coins(step, box.width);
  const panels = layOutTables(step, tablesBox).map((panel) => ({
    ...panel,
    origin: [panel.origin[0] + tablesBox.x, panel.origin[1] + tablesBox.y] as Point,
  }));
  const sourceOf = ({ coin, read }: Token) =>
    coin === undefined ? placeOf(frame.reads[read ?? -1], panels) : row.placeOf(coin);
  const { marks, result } = bench(step, box.height - benchHeight(step, box.width), box, sourceOf);
  return {
    ...box,
    font: panels[0]?.font ?? 16,
    back: [],
    members: [
      group("coins", { role: "list", "aria-label": words.drawings.coins }, row.coins),
      ...panels.flatMap((panel) => tablePanel(step, panel, words.drawings.waiting, result)),
      decoration("signs", [...row.numbers, ...readSigns(step, panels), ...marks]),
    ],
  };
}

function calls(step: CodeStep, box: Box, words: Words): Scene {
  const { callCount: total, opened, tree, frame, tables } = step;
  const nums = new Float64Array();
  const digits = Math.max(2, ...step.coins.map(({ length }) => length + 1));
  const fitted = fit({ nums, digits, total, opened, callers: 0, tree }, box);
  // What the reader has unfolded is made to fit, since nothing here scrolls.
  const font = Math.min(fitted.font, box.width / fitted.width, box.height / fitted.height, 20);
  const scene = treeScene(
    { ...fitted, font },
    { step: frame.step, nums, remembers: tables.length > 0 },
    box,
    words,
  );
  const { above } = fitted.tree;
  const note = mark("above", [0, 8], "index", [
    above && label(words.drawings.callersAbove(above), 12, { kind: "from" }),
  ]);
  return {
    ...scene,
    members: [
      group("tree", { role: "tree", "aria-label": words.drawings.tree }, scene.members),
      decoration("note", [note]),
    ],
  };
}

/** The height that the drawings would like at a width. */
export function codeHeight(step: CodeStep, width: number) {
  const rows = step.tables.reduce((most, { rows }) => Math.max(most, rows.length), 0);
  const tables = clamp(rows * 32 + step.tables.length * 50, 0, 300);
  const tree = step.callCount ? 280 : 0;
  return (
    COINS_HEIGHT +
    (width < NARROW ? tables + tree : Math.max(tables, tree)) +
    benchHeight(step, width) +
    2 * GAP
  );
}

export function codePanes(step: CodeStep, box: Box, words: Words): Pane[] {
  const y = COINS_HEIGHT + GAP / 2;
  const height = box.height - y - GAP - benchHeight(step, box.width);
  const treeShare = !step.callCount ? 0 : step.tables.length ? 0.56 : 1;
  const isNarrow = box.width < NARROW;
  const tree = { width: box.width * (isNarrow ? 1 : treeShare), height: height * (isNarrow ? treeShare : 1) };
  const tables = isNarrow
    ? { x: 0, y: y + tree.height, width: box.width, height: height - tree.height }
    : { x: tree.width, y, width: box.width - tree.width, height };
  const panes = [{ x: 0, y: 0, scene: board(step, box, tables, words) }];
  return treeShare ? [...panes, { x: 0, y, scene: calls(step, tree, words) }] : panes;
}
