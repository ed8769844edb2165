import { num } from "../locales/format.js";

/** Characters in the longest of the coins and of a sample of values. A longer one is set smaller. */
export function longestNumber(row: Float64Array, sample: { value?: number }[] = []) {
  let [least, most] = [0, 0];
  const see = (value = 0) => {
    if (value < least) least = value;
    if (value > most) most = value;
  };
  row.forEach(see);
  for (const { value } of sample) see(value);
  return Math.max(num(least).length, num(most).length);
}
