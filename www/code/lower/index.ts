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
      /^\s*def \w+\s*\(/m,
      /^\s*class \w+(\(.*\))?:/m,
      /^\s*(for \w.* in |if |while |else)[^{;]*:\s*$/m,
      /^\s*(from \w+ )?import [\w, *]+$/m,
      /\b(range|input)\(.*[^;{]$/m,
    ],
  ],
  [
    "java",
    [
      /\b(public|private|static) (static )?[\w<>[\]]+ \w+\s*\(/,
      /\b(int|long) ?\[\]|\bboolean\b/,
      /\bnew \w+\[.*\]\[|\bSystem\.|import java/,
      /\.length\b(?!\()/,
    ],
  ],
  [
    "javascript",
    [
      /\bfunction\b[ \w]*\(/,
      /\b(var|let|const) [\w[\]{}, $]+=.*(function|=>)|\b(var|let) /,
      /=>|===|\bconsole\./,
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
      /^(static )?(int|bool|void|long) [\w *]+\(/m,
    ],
  ],
];

export function sourceLanguageOf(source: string): SourceLanguage {
  const code = source.replace(
    /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|(?<=^|[\s;{}])\/\/.*|#(?!\s*(include|define)).*/gm,
    "",
  );
  const scores = SIGNS.map(([language, signs]) => ({
    language,
    score: signs.filter((sign) => sign.test(code)).length,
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
    return { language, steps: LOWERINGS[language](source).map((step) => withLines(step, 1)) };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    return { language, steps: [unsupported(error)] };
  }
}
