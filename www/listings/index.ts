import packed from "virtual:listings";
import type { Line, Method } from "../api/types.js";
import { unpack } from "../api/unpack.js";

export const CODE_LANGUAGES = { python: "Python", java: "Java", c: "C", javascript: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

/** Runs of lines that share a label. In `code`, a highlighted token is `«kind text»`. */
export type Listing = { line?: Line; code: string }[];

const ENDINGS: Record<CodeLanguage, string> = { python: "py", java: "java", c: "c", javascript: "js" };

let sources: Record<string, string> | undefined;

export function listingOf(method: Method, language: CodeLanguage): Listing {
  const listing: Listing = [];
  sources ??= JSON.parse(new TextDecoder().decode(unpack(packed)));
  for (const text of sources?.[`${method}.${ENDINGS[language]}`]?.split("\n") ?? []) {
    const [label, code = ""] = text.split("\t");
    const [line, last] = [(label || undefined) as Line | undefined, listing.at(-1)];
    if (last && last.line === line) last.code += `${code}\n`;
    else listing.push({ line, code: `${code}\n` });
  }
  return listing;
}

export const plainText = (listing: Listing) => listing.map(({ code }) => code.replace(/«.|»/g, "")).join("");
