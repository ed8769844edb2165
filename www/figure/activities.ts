import { aboutMethod, catalogue } from "../api/catalogue.js";
import { attempt, InputError, refusalOf } from "../api/input-error.js";
import { openRun } from "../api/run.js";
import type { Activity, Context, CustomRun } from "./activity.js";
import { Play } from "./play.js";
import { Practice } from "./practice.js";
import type { Reading } from "./row-input.js";
import { verdictOnly } from "./verdict.js";
import { Watch } from "./watch/watch.js";

/** What the settings ask for on this row, or as much of it as the limits allow. */
export function openActivity(context: Context, reading: Reading, custom?: CustomRun): Activity {
  const { method, mode } = context.settings;
  const row = reading.nums;
  if (row.length > catalogue.traceLimit) return verdictOnly(context, reading);
  const activity = attempt((): Activity => {
    if (custom) return new Watch(context, custom.open(row), { row, about: custom.about }, custom.caption);
    if (mode === "play") return new Play(context, row);
    if (mode === "practice") return new Practice(context, row, method);
    return new Watch(context, openRun(row, method), { row, method, about: aboutMethod(method) });
  });
  return activity instanceof InputError ? verdictOnly(context, reading, refusalOf(activity)) : activity;
}
