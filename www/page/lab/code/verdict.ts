import { html, nothing } from "lit";
import type { Verdict } from "../../../code/kit.js";
import { LONGEST_SOURCE } from "../../../code/problems.js";
import { classes } from "../../../scene/basics.js";
import type { PageWords } from "../../common/words.js";
import type { Work } from "./state.js";
import { answerText, inputText } from "./story.js";

type Said = [kind: string, headline: string, ...details: (string | false | undefined)[]];

function said(verdict: Verdict, { solution: words, practice }: PageWords): Said {
  const { counterexample, answer, expected, crash, reason, exponential, failsElsewhere } = verdict;
  const why = reason && words.why(reason.why, practice.causes);
  if (!counterexample) {
    if (crash) return ["", words.unsupported, words.trouble(crash)];
    const elsewhere = failsElsewhere && words.failsElsewhere(inputText(failsElsewhere, verdict));
    return [
      "first",
      words.agrees,
      words.tried(verdict),
      elsewhere,
      verdict.printsMore && words.printsMore,
      verdict.keepsState && words.keepsState,
      verdict.tooDeep && words.tooDeep,
      exponential && words.exponential(exponential),
    ];
  }
  const input = inputText(counterexample, verdict);
  if (crash) return ["wrong", words.crashes(input), words.trouble(crash), why];
  const [own, right] = [answer, expected].map((value) =>
    value === undefined ? undefined : answerText(value, verdict),
  );
  return [
    "wrong",
    words.differs(input),
    words.ends(own, right),
    why && words.atLine(reason.line, why),
    verdict.judgeUnsure && words.judgeUnsure(verdict.judge === "cses" || verdict.judge === "total"),
  ];
}

/** `show` goes to the failure, unless that is on the screen. */
export function verdictView({ submission, checked }: Work, show: (() => void) | undefined, words: PageWords) {
  const { solution } = words;
  const isTooLong = submission.source.length > LONGEST_SOURCE;
  const isPending = !isTooLong && checked?.submission !== submission;
  const [kind, headline, ...details]: Said = isTooLong
    ? ["wrong", solution.tooLong(LONGEST_SOURCE)]
    : checked?.verdict
      ? said(checked.verdict, words)
      : ["", isPending ? solution.checking : solution.failed];
  // An earlier verdict keeps its room while the next is on the way, so that nothing jumps.
  return html`<div class=${classes("finding", !isPending && kind, isPending && checked && "pending")} role="status" aria-busy=${isPending} data-pending=${solution.checking}>
    <p><b>${headline}</b> ${details.filter(Boolean).join(" ")} ${show && !isTooLong ? html`<button @click=${show}>${words.lab.show}</button>` : nothing}</p>
  </div>`;
}
