import { html, nothing } from "lit";
import { aboutMethod, catalogue } from "../api/catalogue.js";
import type { Refusal } from "../api/types.js";
import { exactly, num } from "../locales/format.js";
import type { Activity, Context } from "./activity.js";
import type { Reading } from "./row-input.js";

/** For a row past a limit: the exact result, why there is no more, and what would work. */
export function verdictOnly(context: Context, { nums, outcome }: Reading, refusal?: Refusal): Activity {
  const render = () => {
    const { words } = context;
    const facts = refusal?.code === "too-long-to-trace" ? refusal : undefined;
    const instead = facts?.instead;
    // The result is the very thing that an exercise asks for.
    if (refusal && !facts) return html`<p class="verdict" role="alert">${words.refusal(refusal)}</p>`;
    const reason = facts
      ? words.problems.tooMuchWork(
          facts.length,
          facts.limit,
          exactly(facts.work),
          words.cost.units[aboutMethod(facts.method).unit],
        )
      : words.problems.tooLong(nums.length, catalogue.traceLimit);
    return html`<div class="verdict" part="verdict">
      <p class="sentence">${words.steps.verdict(outcome)}</p>
      <dl>
        <div class="first"><dt>${words.players.first}</dt><dd>${num(outcome.firstScore)}</dd></div>
        <div class="second"><dt>${words.players.second}</dt><dd>${num(outcome.secondScore)}</dd></div>
      </dl>
      <p role="alert">${reason}</p>
      ${instead ? html`<button class="primary" @click=${() => context.change({ method: instead })}>${words.problems.useMemo}</button>` : nothing}
    </div>`;
  };
  return { render };
}
