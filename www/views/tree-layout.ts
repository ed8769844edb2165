import type { TreeNode } from "../api/types.js";
import { many } from "../locales/format.js";
import { DIGIT } from "./geometry.js";
import { type Box, clamp } from "./scene.js";

/** In em: a call's box, and the distance between levels. */
export const NODE_HEIGHT = 2.5;
const LEVEL = 4.2;
const SMALLEST_FONT = 13;

const nodeWidth = (digits: number, n: number) =>
  Math.max(digits * DIGIT, (`${n - 1}`.length * 2 + 4) * DIGIT * 0.62) + 0.9;

/** How much of the tree fits in `box` at a readable size. */
export function treeBudget(box: Box, digits: number, n: number, allCalls: number) {
  const leaves = Math.floor(box.width / ((nodeWidth(digits, n) + 0.5) * SMALLEST_FONT * 0.9));
  const levels = Math.floor(box.height / (LEVEL * SMALLEST_FONT));
  const steady = allCalls <= clamp(leaves * 2 - 1, digits > 4 ? 3 : 15, 31);
  // A tree that is shown in part needs room for the folded calls beside that part.
  return {
    steady,
    whole: steady ? allCalls : clamp(leaves * 2 - 9, 3, 21),
    callers: Math.max(1, levels - 3),
  };
}

/** Leaves stand side by side, and each caller over the middle of its callees. */
export function layOut(nodes: TreeNode[], box: Box, digits: number, n: number, steady: boolean) {
  const width = nodeWidth(digits, n);
  const placed = nodes.map((node) => ({ node, x: 0, level: 0, callees: [] as { x: number }[] }));
  for (const entry of placed) {
    const caller = placed[entry.node.parent ?? -1];
    entry.level = caller ? caller.level + 1 : 0;
    caller?.callees.push(entry);
  }
  let across = 0;
  for (const entry of placed.filter(({ callees }) => !callees.length)) {
    const room =
      Math.max(width, entry.node.folded ? (many(entry.node.folded).length + 1) * DIGIT * 0.8 : 0) + 0.5;
    entry.x = across + room / 2;
    across += room;
  }
  for (const entry of [...placed].reverse()) {
    const [first, last] = [entry.callees[0], entry.callees.at(-1)];
    if (first && last) entry.x = (first.x + last.x) / 2;
  }
  const deepest = Math.max(...placed.map(({ level }) => level));
  const down = deepest * LEVEL + NODE_HEIGHT + (steady ? 2.2 : 3.4);
  // Only a tree that is always shown whole may fill the box: any other would change size as it runs.
  const fitted = Math.min(box.width / (across + 0.6), box.height / down);
  const font = steady ? clamp(fitted, SMALLEST_FONT * 0.8, 34) : clamp(box.width / 52, SMALLEST_FONT, 22);
  const size = {
    width: Math.floor(Math.max(box.width, (across + 0.6) * font)),
    height: Math.floor(Math.max(box.height, down * font)),
  };
  const spread = Math.min((size.width - font) / (across * font), 1.5);
  const spare = steady ? size.height / font - down : 0;
  const stretch = Math.min(spare / (deepest + 1), 2);
  const [left, top] = [(size.width - across * font * spread) / 2, ((spare - stretch * deepest) * font) / 2];
  return {
    ...size,
    font,
    nodeWidth: width * font,
    points: placed.map(({ x, level }): [number, number] => [
      left + x * font * spread,
      top + (0.8 + NODE_HEIGHT / 2 + level * (LEVEL + stretch)) * font,
    ]),
    levels: placed.map(({ level }) => level),
  };
}
