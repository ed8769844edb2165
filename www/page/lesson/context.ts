import type { Params } from "../../figure/state/link.js";
import type { ChapterWords } from "../../locales/en/lesson.js";
import type { PageWords } from "../common/words.js";
import type { ChapterName } from "./chapters.js";
import { taughtIn } from "./plan.js";
import type { Lesson, LessonAction } from "./state.js";

/** The ways out of the lesson's views. */
export interface Doors {
  dispatch(action: LessonAction): void;
  /** An address on this page, in the reader's language and theme. */
  linkTo(params: Params): string;
  worksheets(): void;
  practise(row: number[]): void;
}

/** What the lesson's views are drawn from. */
export interface Context extends Doors {
  lesson: Lesson;
  words: PageWords;
  texts: Record<ChapterName, ChapterWords>;
}

export const titleOf = ({ lesson, texts }: Context, chapter: ChapterName) =>
  `${taughtIn(lesson.plan).indexOf(chapter) + 1}. ${texts[chapter].title}`;
