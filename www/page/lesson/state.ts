// Chapters of beats. Beat 0 asks for a prediction; the next reveals it, and the rest walk on.

import { lesson as facts } from "../../api/teaching.js";
import { flag, isOn, load, type Params, rowParams, workParams } from "../../figure/state/link.js";
import { watchingOf } from "../../figure/state/showing.js";
import type { Action, State } from "../../figure/state/state.js";
import { started, update } from "../../figure/state/update.js";
import { clamp } from "../../scene/basics.js";
import { CHAPTER_NAMES, CHAPTERS, type ChapterName } from "./chapters.js";

export interface Lesson {
  readonly chapter: ChapterName;
  readonly beat: number;
  readonly guess?: number;
  readonly showsCode?: boolean;
  readonly presenting?: boolean;
  readonly own: State;
  /** A second figure for the class's row, so that the lesson's own stays as it was left. */
  readonly trial: State;
  readonly trying?: boolean;
}

export type LessonAction =
  | { type: "open"; chapter: ChapterName }
  | { type: "turn"; direction: 1 | -1 }
  | { type: "guess"; guess: number }
  | { type: "switch"; switches: Pick<Lesson, "trying" | "showsCode" | "presenting"> };

const figureOf = (lesson: Lesson) => (lesson.trying ? lesson.trial : lesson.own);

function withPanels(lesson: Lesson): Lesson {
  const { chapter, showsCode, presenting } = lesson;
  const { drawings, wide } = CHAPTERS[chapter];
  const shown = showsCode && wide ? drawings.replace("table", "") : drawings;
  const panels = `${shown} ${showsCode ? "code" : wide ? "" : "caption"}`;
  const set = (figure: State, panels: string) => update(figure, { type: "set", attributes: { panels } });
  // On a projector the clicker does the stepping, and the drawing gets the controls' room.
  const own = set(lesson.own, presenting ? panels : `${panels} controls`);
  return { ...lesson, own, trial: set(lesson.trial, `${panels} controls`) };
}

function show(lesson: Lesson, chapter: ChapterName, wanted: number): Lesson {
  const { row, method, steps } = facts()[chapter];
  const { played } = CHAPTERS[chapter];
  const beat = clamp(wanted, 0, steps.length - 1);
  const step = steps[beat];
  // Until the answer is revealed, the figure cannot be stepped on to it.
  const own = {
    nums: row,
    method,
    step,
    to: beat ? undefined : step,
    mode: played && !beat ? "play" : "watch",
  };
  return withPanels({
    ...lesson,
    chapter,
    beat,
    guess: chapter === lesson.chapter && beat ? lesson.guess : undefined,
    trying: false,
    own: { ...update(lesson.own, { type: "set", attributes: own }), playing: false },
    trial: update(lesson.trial, { type: "choose", choices: { method, mode: played ? "play" : "watch" } }),
  });
}

export const newLesson = () =>
  show({ chapter: "play", beat: 0, own: started({}), trial: started({ editable: true }) }, "play", 0);

/** The beat before or after the figure's step, which may have been reached by hand. */
export function nextBeat({ chapter, beat, own }: Lesson, direction: 1 | -1) {
  const { steps } = facts()[chapter];
  const step = watchingOf(own)?.step ?? 0;
  if (!beat) return direction > 0 ? 1 : undefined;
  if (direction < 0)
    return Math.max(
      0,
      steps.findLastIndex((other) => other < step),
    );
  const later = steps.findIndex((other, beat) => beat > 0 && other > step);
  return later < 0 ? undefined : later;
}

function turn(lesson: Lesson, direction: 1 | -1) {
  if (lesson.trying) return { ...lesson, trying: false };
  const beat = nextBeat(lesson, direction);
  if (beat !== undefined) return show(lesson, lesson.chapter, beat);
  const chapter = CHAPTER_NAMES[CHAPTER_NAMES.indexOf(lesson.chapter) + direction];
  return chapter ? show(lesson, chapter, direction > 0 ? 0 : Number.POSITIVE_INFINITY) : lesson;
}

export function updateLesson(lesson: Lesson, action: LessonAction): Lesson {
  switch (action.type) {
    case "open":
      return show(lesson, action.chapter, 0);
    case "turn":
      return turn(lesson, action.direction);
    case "guess":
      return turn({ ...lesson, guess: action.guess }, 1);
    case "switch":
      return withPanels({ ...lesson, ...action.switches });
  }
}

export const withLessonFigure = (lesson: Lesson, name: "own" | "trial", action: Action): Lesson => ({
  ...lesson,
  [name]: update(lesson[name], action),
});

export function loadLesson(before: Lesson, params: Params): Lesson {
  const chapter = CHAPTER_NAMES.find((name) => name === params.chapter) ?? "play";
  const switches = { showsCode: params.code !== undefined, presenting: isOn(params.present) };
  const lesson = show({ ...before, ...switches }, chapter, Math.floor(Number(params.beat)) || 0);
  const guess =
    lesson.beat && Number.isSafeInteger(Number(params.guess || "x")) ? Number(params.guess) : undefined;
  const step = params.at ?? facts()[chapter].steps[lesson.beat];
  const settings = { code: params.code || undefined, speed: params.speed };
  if (params.nums === undefined)
    return { ...lesson, guess, own: load(lesson.own, { step, ...settings }, params) };
  const own = update(lesson.own, { type: "set", attributes: { step } });
  return {
    ...lesson,
    guess,
    own,
    trying: true,
    trial: load(lesson.trial, { nums: params.nums, ...settings }, params),
  };
}

/** A row in the address is one that the class is trying. */
export function lessonParams(lesson: Lesson): Params {
  const { chapter, beat, guess, trying, showsCode, presenting, own, trial } = lesson;
  const step = watchingOf(own)?.step;
  const { code = "", speed } = figureOf(lesson).attributes;
  return {
    chapter,
    beat: beat ? `${beat}` : undefined,
    at: step === facts()[chapter].steps[beat] ? undefined : step?.toString(),
    guess: guess?.toString(),
    ...(trying ? { ...rowParams(trial), ...workParams(trial) } : { ...workParams(own), step: undefined }),
    code: showsCode ? `${code}` : undefined,
    speed: speed?.toString(),
    present: flag(presenting),
  };
}
