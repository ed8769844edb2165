// From a learner's source to the intermediate form.

import type { Lowered, SourceLanguage } from "../../api/code-types.js";
import { lowerC } from "./c/index.js";
import { unsupported, withLines } from "./forms.js";
import { lowerJava } from "./java/index.js";
import { lowerJavascript } from "./javascript/index.js";
import { lowerPython } from "./python/index.js";
import { Unsupported } from "./syntax.js";

const LOWERINGS = {
  python: lowerPython,
  java: lowerJava,
  cpp: (source: string) => lowerC(source, true),
  c: (source: string) => lowerC(source, false),
  javascript: lowerJavascript,
};

/** What each language has and the others lack. C is what has none of these. */
const SIGNS: [SourceLanguage, RegExp[]][] = [
  [
    "python",
    [
      /^def \w+ ?\(/,
      /^class \w+ ?(\(.*\))?:/,
      /^(for \w.* in |if |while |else)[^{;]*:$/,
      /^(from [\w.]+ )?import [\w, *]+$/,
      /\b(range|input)\(.*[^;{]$/,
      /^print ?\(.*\)$|\blambda\b[\w, ]*:|\b(self\.|True\b|False\b|None\b|len\().*(?<![;{])$/,
    ],
  ],
  [
    "java",
    [
      /\b(public|private|static) (static )?[\w<>[\]]+ \w+\s*\(/,
      /\b(int|long) ?\[\]|\bboolean\b|List<[A-Z]/,
      /\bclass \w+ ?\{/,
      /\bnew \w+\[.*\]\[|\bSystem\.|import java/,
      /\.length\b(?!\()/,
    ],
  ],
  [
    "javascript",
    [
      /\bfunction\b[ \w]*\(/,
      /\b(var|let) |\bconst ([\w$]+ ?=|[[{])/,
      /\bclass \w+ ?\{/,
      /(^|[{}] )(?!if|while|switch)\w+\(\w+(, ?\w+)*\) ?\{/,
      /=>|===|\bconsole\.|\brequire\(/,
      /\.length\b(?!\()/,
    ],
  ],
  [
    "cpp",
    [
      /#\s*include\s*<(\w+|bits\/.*)>/,
      /\b(using namespace|std::|template ?<)/,
      /\b(public|private):/,
      /\b(vector|map|pair) ?<|\b(cin|cout)\b|\bstring[ &]/,
    ],
  ],
  [
    "c",
    [
      /#\s*include\s*<\w+\.h>/,
      /\b(int|char) ?\* ?\w|\b\w+Size\b.*\)|\b(malloc|calloc|scanf)\b/,
      /^(static )?(int|bool|void|long) [\w *]+\(/,
    ],
  ],
];

/** Comments and quoted texts. Each ends with its line or the source at the latest, so none is scanned twice. */
const PROSE =
  /\/\*[\s\S]*?(?:\*\/|$)|("""|''')[\s\S]*?(?:\1|$)|(?<=^|[\s;{}])\/\/.*|#(?![ \t]*(?:include|define)).*|"[^"\n]*"?/g;

/** Signs are looked for in pieces of a line, which keeps the time in step with the source's length. */
const PIECES = /\S.{0,159}/g;

function sourceLanguageOf(source: string): SourceLanguage {
  const code = source.replace(PROSE, (prose) => (prose.startsWith('"') ? '""' : "")).replace(/[ \t]+/g, " ");
  const pieces = Array.from(code.match(PIECES) ?? [], (piece) => piece.trimEnd());
  const scores = SIGNS.map(([language, signs]) => ({
    language,
    score: signs.filter((sign) => pieces.some((piece) => sign.test(piece))).length,
  }));
  const scoreOf = (own: SourceLanguage) => scores.find(({ language }) => language === own)?.score ?? 0;
  // Much C++ looks like C, and no C looks like C++.
  const ranked = scores.map(({ language, score }) => ({
    language,
    score: language === "cpp" && score ? score + scoreOf("c") + 0.5 : score,
  }));
  return ranked.reduce((best, next) => (next.score > best.score ? next : best)).language;
}

export function lower(given: string, chosen?: SourceLanguage): Lowered {
  // Web pages put no-break spaces into code, and editors a byte order mark.
  const source = given
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/[\ufeff\u200b]/g, "");
  const language = chosen ?? sourceLanguageOf(source);
  try {
    return { language, steps: withLines(LOWERINGS[language](source)) };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    // What is left open is noticed only past the end.
    const line = Math.min(error.line, source.trimEnd().split("\n").length);
    return { language, steps: [unsupported(new Unsupported(error.message, line))] };
  }
}
