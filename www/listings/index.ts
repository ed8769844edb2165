import packed from "virtual:listings";
import type { Line, Method, Side } from "../api/types.js";
import { unpack } from "../api/unpack.js";
import type { CodeLanguage } from "./languages.js";

/** Lines, with their labels and the move that each works out. In `code`, a highlighted token is `«kind text»`. */
export type Listing = { line?: Line; side?: Side; code: string }[];

const ENDINGS: Record<CodeLanguage, string> = { python: "py", java: "java", c: "c", javascript: "js" };

let sources: Record<string, string> | undefined;

/** A longer row is shown by its ends. */
const LONGEST_SHOWN = 20;

/** A program ends by solving the figure's row. Only the `whole` of it is sure to run. */
export function listingOf(method: Method, language: CodeLanguage, row: Float64Array, whole = false): Listing {
  const literal = (num: number) => (language === "java" && Math.abs(num) >= 2 ** 31 ? `${num}L` : `${num}`);
  const literals = (from: number, to?: number) => Array.from(row.subarray(from, to), literal);
  const numbers =
    whole || row.length <= LONGEST_SHOWN ? literals(0) : [...literals(0, 3), "…", ...literals(-1)];
  sources ??= JSON.parse(new TextDecoder().decode(unpack(packed)));
  return (sources?.[`${method}.${ENDINGS[language]}`]?.split("\n") ?? []).map((text) => {
    const [label, code = ""] = text.replace(/«n1», «n5».*«n7»/, () => numbers.join(", ")).split("\t");
    return {
      line: (label || undefined) as Line | undefined,
      side: code.match(/\b(left|right) = /)?.[1] as Side | undefined,
      code,
    };
  });
}

export const plainText = (listing: Listing) =>
  listing.map(({ code }) => `${code.replace(/«.|»/g, "")}\n`).join("");
