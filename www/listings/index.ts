import type { Line, Method } from "../api/types.js";

export const CODE_LANGUAGES = { python: "Python", java: "Java", c: "C", javascript: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

/** Runs of lines that share a label. In `code`, a highlighted token is `«kind text»`. */
export type Listing = { line?: Line; code: string }[];

const FILES: Record<CodeLanguage, string> = {
  python: "main.py",
  java: "Main.java",
  c: "main.c",
  javascript: "main.js",
};

const sources = import.meta.glob<string>("./*/*", { query: "?listing", import: "default", eager: true });

export function listingOf(method: Method, language: CodeLanguage): Listing {
  const listing: Listing = [];
  for (const text of sources[`./${method}/${FILES[language]}`]?.split("\n") ?? []) {
    const [label, code = ""] = text.split("\t");
    const [line, last] = [(label || undefined) as Line | undefined, listing.at(-1)];
    if (last && last.line === line) last.code += `${code}\n`;
    else listing.push({ line, code: `${code}\n` });
  }
  return listing;
}

export const plainText = (listing: Listing) => listing.map(({ code }) => code.replace(/«.|»/g, "")).join("");
