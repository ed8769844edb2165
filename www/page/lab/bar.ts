import { html } from "lit";
import type { Problem } from "../../api/code-types.js";
import { PROBLEMS } from "../../code/problems.js";
import { menu } from "../../views/widgets.js";
import type { PageWords } from "../common/words.js";

interface Choosing {
  open(view: "code" | "lab"): void;
  choose(problem: Problem): void;
}

/** The lab's two ways in. Without a problem, the formula is the one that is open. */
export function labBar(
  problem: Problem | undefined,
  { open, choose }: Choosing,
  { solution: words, lesson, site }: PageWords,
) {
  const names = PROBLEMS.map((own): [Problem, string] => [
    own,
    own === "predict-the-winner" ? site.title : lesson.problems[own].name,
  ]);
  return html`<div class="lab-bar" role="group" aria-label=${site.tabs.lab}>
    <button aria-pressed=${!!problem} @click=${() => open("code")}>${words.tab}</button>
    <button aria-pressed=${!problem} @click=${() => open("lab")}>${words.formulaTab}</button>
    ${problem && menu(words.problem, names, problem, choose)}
  </div>`;
}
