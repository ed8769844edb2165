import { memoise } from "../api/memoise.js";
import type { Row } from "../api/reading.js";
import { num } from "../locales/format.js";

/** Characters in the longest of these numbers. */
export function longest(values: Iterable<number>) {
  let least = 0;
  let most = 0;
  for (const value of values) {
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return Math.max(num(least).length, num(most).length);
}

export const longestCoin = memoise((row: Row) => longest(row.nums));
