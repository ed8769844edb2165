import { aboutMethod } from "../../api/catalogue.js";
import { type Recurrence, withRecurrence } from "../../api/lab.js";
import { CoreRun } from "../../api/run.js";
import type { Report } from "../../api/types.js";
import type { CustomRun } from "../../figure/activity.js";
import { dp, num } from "../../locales/format.js";
import type { PageWords } from "../words.js";

/** A student's recurrence as a run for the figure. Without a `meaning` nothing is marked wrong. */
export function labRun(recurrence: Recurrence, words: () => PageWords): CustomRun {
  let report: Report = { workings: [] };
  return {
    about: aboutMethod("diagonal"),
    open(row) {
      report = withRecurrence(recurrence, (parsed) => parsed.report(row, recurrence.meaning));
      return new CoreRun(row.length, () =>
        withRecurrence(recurrence, (parsed) => parsed.trace(row, recurrence.meaning)),
      );
    },
    caption({ step, write, result }, row) {
      const { lab } = words();
      const { failure, stop, workings } = report;
      if (stop && step >= stop.step) return { sentence: lab.stopped, warning: lab.failure(stop) };
      const warning = failure && (step === failure.step || result) ? lab.failure(failure) : undefined;
      if (result)
        return { sentence: lab.result(dp({ i: 0, j: row.length - 1 }), num(result.margin)), warning };
      if (!write) return { sentence: lab.idea };
      return {
        sentence: [...new Set([dp(write), workings[step - 1], num(write.value)])].join(" = "),
        warning,
      };
    },
  };
}
