import type { Lesson } from "../../api/types.js";

export type ChapterName = keyof Lesson;

interface Staging {
  drawings: string;
  /** Whether the class plays the game until the answer is revealed. */
  played?: boolean;
  /** Whether the drawings need the caption's room. */
  wide?: boolean;
}

/** How each chapter is shown, in the order in which they are taught. */
export const CHAPTERS: Record<ChapterName, Staging> = {
  play: { drawings: "coins", played: true, wide: true },
  greedy: { drawings: "coins" },
  lead: { drawings: "coins" },
  recursion: { drawings: "coins tree" },
  repeats: { drawings: "coins tree", wide: true },
  memo: { drawings: "coins tree table", wide: true },
  table: { drawings: "coins table" },
  order: { drawings: "coins table" },
  array: { drawings: "coins table array" },
  linear: { drawings: "coins stack" },
};

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as ChapterName[];
