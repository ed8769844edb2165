import { clamp } from "./basics.js";
import type { Drawing } from "./board/facts.js";

/** The height in pixels that the drawings would like. A table and the array that it folds into get the same. */
export function naturalHeight(n: number, shows: ReadonlySet<Drawing>) {
  const coins = shows.has("coins") ? 70 : 0;
  if (shows.has("tree") || shows.has("map")) return n < 4 ? 330 : n <= 6 ? 360 : 460;
  if (shows.has("table")) return clamp(coins + 40 + n * 41.6, shows.has("bench") ? 320 : 0, 500);
  if (shows.has("array")) return coins + 150;
  if (shows.has("stack")) return coins + 200;
  return coins + (shows.has("bench") ? 150 : 20);
}
