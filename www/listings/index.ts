import packed from "virtual:listings";
import type { Line, Method } from "../api/types.js";
import { unpack } from "../api/unpack.js";

export const CODE_LANGUAGES = { python: "Python", java: "Java", c: "C", javascript: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

/** Runs of lines that share a label. In `code`, a highlighted token is `«kind text»`. */
export type Listing = { line?: Line; code: string }[];

const ENDINGS: Record<CodeLanguage, string> = { python: "py", java: "java", c: "c", javascript: "js" };

let sources: Record<string, string> | undefined;

/** A program ends by solving the figure's row, if that is short and every language can write it plainly. */
export function listingOf(method: Method, language: CodeLanguage, row: Float64Array): Listing {
  const plain = row.length <= 20 && row.every((num) => Math.abs(num) < 2 ** 31);
  const listing: Listing = [];
  sources ??= JSON.parse(new TextDecoder().decode(unpack(packed)));
  for (const text of sources?.[`${method}.${ENDINGS[language]}`]?.split("\n") ?? []) {
    const [label, code = ""] = (plain ? text.replace(/«n1», «n5».*«n7»/, row.join(", ")) : text).split("\t");
    const [line, last] = [(label || undefined) as Line | undefined, listing.at(-1)];
    if (last && last.line === line) last.code += `${code}\n`;
    else listing.push({ line, code: `${code}\n` });
  }
  return listing;
}

export const plainText = (listing: Listing) => listing.map(({ code }) => code.replace(/«.|»/g, "")).join("");
