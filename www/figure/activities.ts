import { InputError } from "../api/input-error.js";
import { openRun } from "../api/run.js";
import { catalogue } from "../api/wasm.js";
import type { Activity, Context } from "./activity.js";
import type { Reading } from "./row-input.js";
import { aboutMethod, verdictOnly } from "./verdict.js";
import { Watch } from "./watch/watch.js";

/** What the settings ask for on this row, or as much of it as the limits allow. */
export function openActivity(context: Context, reading: Reading): Activity {
  const { method } = context.settings;
  const row = reading.nums;
  if (row.length > catalogue().traceLimit) return verdictOnly(context, reading);
  try {
    return new Watch(context, openRun(row, method), { row, method, about: aboutMethod(method) });
  } catch (error) {
    if (error instanceof InputError) return verdictOnly(context, reading, error.details);
    throw error;
  }
}
