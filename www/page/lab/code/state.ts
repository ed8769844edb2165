// The lab for whole solutions. Each problem has its own work.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Problem } from "../../../api/code-types.js";
import { memoise } from "../../../api/memoise.js";
import type { Submission, Verdict } from "../../../code/kit.js";
import { JUDGES, LONGEST_SOURCE, PROBLEMS } from "../../../code/problems.js";
import { EMPTY_ENTRY, type Entry, follow } from "../../../figure/row/entry.js";
import type { Params } from "../../../figure/state/link.js";
import { USUAL_SPEED } from "../../../figure/state/settings.js";
import { CODE_LANGUAGES } from "../../../listings/languages.js";

export interface Work {
  /** The code, with whatever the learner has said about it. */
  readonly submission: Submission;
  /** The last that was checked. Without a verdict, the check itself failed. */
  readonly checked?: { submission: Submission; verdict?: Verdict };
  /** The learner's own code, while an example has its place. */
  readonly setAside?: Submission;
  /** Whether the code is an example as it was given. */
  readonly isExample?: boolean;
  /** The learner's own input. Without one, the run is on the counterexample, or else on the problem's example. */
  readonly row?: Entry;
  readonly word?: string;
  /** Without one, it is the first that is wrong, or else the start. */
  readonly step?: number;
  /** The answer that was given to the problem's question. */
  readonly guess?: number;
}

export interface Desk {
  readonly problem: Problem;
  readonly works: Partial<Record<Problem, Work>>;
  readonly speed: number | "all";
  readonly isPlaying?: boolean;
  /** Whether the link's code could not be unpacked. */
  readonly isCutOff?: boolean;
}

export type DeskAction =
  | { type: "problem"; problem: Problem }
  | { type: "edit"; changes: Partial<Submission> }
  | { type: "example"; source: string; row?: Entry; isOwn?: boolean }
  | { type: "restore" }
  | { type: "checked"; submission: Submission; verdict?: Verdict }
  | { type: "input"; row?: Entry; word?: string }
  | { type: "guess"; guess: number }
  | { type: "move"; step: number; isPlaying: boolean }
  | { type: "speed"; speed: Desk["speed"] };

export const newDesk = (): Desk => ({ problem: "predict-the-winner", works: {}, speed: USUAL_SPEED });

const NO_WORK: Work = { submission: { source: "" } };

export const workOf = ({ works, problem }: Desk) => works[problem] ?? NO_WORK;

/** Code that is pasted under the main game may still be named for another problem. */
const submitted = (source: string, problem: Problem): Submission => ({
  source,
  problem: problem === PROBLEMS[0] ? undefined : problem,
});

function updateWork(work: Work, action: DeskAction, problem: Problem): Work {
  const { submission, setAside, isExample, checked, guess } = work;
  switch (action.type) {
    case "edit": {
      // Choices that were made for other code do not carry over to what replaces it whole.
      const kept = action.changes.source === "" || !submission.source ? submitted("", problem) : submission;
      // Undo can bring back what was set aside.
      const aside = setAside?.source === action.changes.source ? undefined : setAside;
      return {
        ...work,
        submission: { ...kept, ...action.changes },
        setAside: aside,
        isExample: false,
        step: undefined,
      };
    }
    case "example": {
      const own = isExample || !submission.source.trim() ? setAside : submission;
      return {
        submission: submitted(action.source.replace(/\r\n?/g, "\n"), problem),
        isExample: !action.isOwn,
        setAside: own,
        row: action.row,
        checked,
        guess,
      };
    }
    case "restore":
      return {
        submission: setAside ?? submission,
        setAside: isExample ? undefined : submission,
        checked,
        guess,
      };
    case "checked":
      return action.submission === submission
        ? { ...work, checked: { submission, verdict: action.verdict } }
        : work;
    case "input":
      return {
        ...work,
        row: action.row,
        word: action.word,
        step:
          action.row?.kept && action.row.kept === work.row?.kept && !action.row.draft ? work.step : undefined,
      };
    case "guess":
      return { ...work, guess: action.guess };
    case "move":
      return { ...work, step: action.step };
    default:
      return work;
  }
}

export function updateDesk(desk: Desk, action: DeskAction): Desk {
  if (action.type === "speed") return { ...desk, speed: action.speed };
  const problem = action.type === "problem" ? action.problem : desk.problem;
  const work = updateWork(workOf({ ...desk, problem }), action, problem);
  const isPlaying = action.type === "move" && action.isPlaying;
  return { problem, works: { ...desk.works, [problem]: work }, speed: desk.speed, isPlaying };
}

/** Deflated, in the base64 that an address can hold. */
const packed = memoise(({ source }: Submission) =>
  btoa(strFromU8(deflateSync(strToU8(source)), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", ""),
);

function unpacked(text: string) {
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    // A link cannot ask for more memory than the longest source needs.
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(4 * LONGEST_SOURCE) }));
  } catch {
    return undefined;
  }
}

export function deskParams(desk: Desk): Params {
  const { submission, row, word, step, guess } = workOf(desk);
  const { source, language, judge, entry } = submission;
  return {
    problem: desk.problem,
    language,
    judge,
    entry,
    nums: row && (row.problem ? row.text : (row.draft ?? row.kept)?.nums.join()),
    word,
    step: step?.toString(),
    guess: guess?.toString(),
    speed: desk.speed === USUAL_SPEED ? undefined : `${desk.speed}`,
    source: source && source.length <= LONGEST_SOURCE ? packed(submission) : undefined,
  };
}

const wholeNumber = (text?: string) => (text && /^\d+$/.test(text) ? Number(text) : undefined);

export function loadDesk(before: Desk, params: Params): Desk {
  const problem = PROBLEMS.find((known) => known === params.problem) ?? "predict-the-winner";
  const earlier = workOf({ ...before, problem });
  const source = params.source === undefined ? "" : unpacked(params.source);
  const given: Submission = {
    ...submitted(source ?? "", problem),
    language: (Object.keys(CODE_LANGUAGES) as (keyof typeof CODE_LANGUAGES)[]).find(
      (known) => known === params.language,
    ),
    judge: JUDGES.find((known) => known === params.judge),
    entry: params.entry,
  };
  const isSame = (["source", "language", "judge", "entry"] as const).every(
    (name) => given[name] === earlier.submission[name],
  );
  const own =
    earlier.isExample || isSame || !earlier.submission.source.trim() ? earlier.setAside : earlier.submission;
  const work: Work = {
    submission: isSame ? earlier.submission : given,
    checked: isSame ? earlier.checked : undefined,
    isExample: isSame && earlier.isExample,
    setAside: own?.source === given.source ? undefined : own,
    row: params.nums === undefined ? undefined : follow(EMPTY_ENTRY, params.nums),
    word: params.word,
    step: wholeNumber(params.step),
    guess: wholeNumber(params.guess),
  };
  const speed =
    params.speed === "all" ? "all" : Number(params.speed) > 0 ? Number(params.speed) : USUAL_SPEED;
  return { problem, works: { ...before.works, [problem]: work }, speed, isCutOff: source === undefined };
}
