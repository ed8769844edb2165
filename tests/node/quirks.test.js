// Small programs on the corners of each language, where the interpreter must do as the real
// toolchain does or give no answer. Each in tests/quirks starts with a line that says which:
// "same", "undefined" (a crash, whatever a compiler makes of it) "refused (construct)", or
// "refused" alone for too much work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runSolution } from "predict-the-winner/code";
import { root } from "../../scripts/shell.js";
import { withEachToolchain } from "../support/toolchains/index.js";

const ROW = [1, 5, 2];

/** What stands above a line of "@@" is outside the function. Without one, the text is complete. */
const FUNCTIONS = {
  python: (outer, body) => `${outer}def predictTheWinner(a):\n${body.replace(/^/gm, "    ")}`,
  javascript: (outer, body) => `${outer}function predictTheWinner(a) {\n${body}\n}`,
  java: (outer, body) =>
    `class Solution { ${outer}public long predictTheWinner(int[] a) { int n = a.length;\n${body}\n} }`,
  cpp: (outer, body) => `${outer}long long predictTheWinner(vector<int>& a) { int n = a.size();\n${body}\n}`,
  c: (outer, body) => `${outer}long long predictTheWinner(int* a, int n) {\n${body}\n}`,
};

function quirksOf(language) {
  const all = readFileSync(join(root, "tests/quirks", `${language}.txt`), "utf8");
  return all
    .split(/^=== /m)
    .slice(1)
    .map((quirk) => {
      const [, outcome, construct, name, text] = quirk.match(/^(\w+)(?: \((.*)\))?: (.*)\n([\s\S]*)/);
      const [outer, body] = text.trimEnd().split(/^@@\n/m);
      const source = body ? FUNCTIONS[language](outer, body) : outer;
      const judge = source.includes("predictTheWinner") ? "lead" : "atcoder";
      const inputs = outcome === "same" ? [ROW] : [];
      return { outcome, construct, name, source, judge, inputs, check: { entry: "predictTheWinner" } };
    });
}

withEachToolchain(async (context, language, run) => {
  const quirks = quirksOf(language);
  const real = await run(quirks);
  for (const [k, { outcome, construct, name, source, judge }] of quirks.entries()) {
    await context.test(name, () => {
      const own = runSolution(source, ROW, { language, judge });
      assert.equal(own.construct, construct);
      if (outcome === "same") assert.deepEqual([own.crash ? "crash" : own.answer], real[k]);
      else if (outcome === "undefined") assert.match(own.crash?.cause, /^(undefined|unset|out-of-bounds)$/);
      else
        assert.deepEqual(
          [outcome, own.answer, own.crash?.cause],
          ["refused", undefined, construct ? undefined : "too-much-work"],
        );
    });
  }
});
