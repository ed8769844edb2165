import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

export type Words = typeof en;
export type Language = "en" | "zh";

export const WORDS: Record<Language, Words> = { en, zh };

/** The dictionary for a tag such as `zh-CN`, if there is one. */
export const languageOf = (tag: string) =>
  /^(en|zh)(?![a-z])/.exec(tag.toLowerCase())?.[1] as Language | undefined;
