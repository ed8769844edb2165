import { num } from "../locales/format.js";

/** Characters in the longest of the coins and of a sample of values. A longer one is set smaller. */
export function longestNumber(row: Float64Array, sample: { value?: number }[] = []) {
  let [least, most] = [0, 0];
  for (const value of [...row, ...sample.map(({ value = 0 }) => value)]) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return Math.max(num(least).length, num(most).length);
}
