// Compiles and runs every listing, as it stands and on further rows, against the core.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { trace } from "predict-the-winner";
import { onPath } from "../../scripts/browser.js";
import { METHODS, randomRow } from "../support/rows.js";

const OWN_ROW = [1, 5, 233, 7];
const ROWS = [
  [7],
  [0, 0, 0, 0],
  [-1, -1, -1],
  [2e9, 1, 2e9, 1, 2e9],
  ...[2, 3, 6, 9, 12].flatMap((n) => [randomRow(n, 3), randomRow(n, 1e13)]),
];

const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });

/** Each listing ends by printing the lead on its own row; `call` writes that line for another. */
const LANGUAGES = {
  "main.py": {
    tool: ["python3", "python"],
    call: (row) => `print(lead([${row}]))`,
    run: (tool, cwd) => sh(cwd, tool, "main.py"),
  },
  "main.js": {
    tool: ["node"],
    call: (row) => `console.log(lead([${row}]));`,
    run: (tool, cwd) => sh(cwd, tool, "main.js"),
  },
  "Main.java": {
    tool: ["javac"],
    call: (row) => `System.out.println(lead(new long[] {${row.map((num) => `${num}L`)}}));`,
    run: (tool, cwd) => sh(cwd, tool, "Main.java") + sh(cwd, "java", "-cp", ".", "Main"),
  },
  "main.c": {
    tool: ["cc", "gcc", "clang"],
    call: (row) => `printf("%" PRId64 "\\n", lead((int64_t[]){${row}}, ${row.length}));`,
    run: (tool, cwd) =>
      sh(cwd, tool, "-std=c11", "-Wall", "-Werror", "main.c", "-o", "main") + sh(cwd, join(cwd, "main")),
  },
};

for (const [file, { tool: names, call, run }] of Object.entries(LANGUAGES)) {
  const tool = onPath(names);
  const skip = !tool && !process.env.CI && `${names[0]} is not installed`;
  for (const method of METHODS) {
    test(`${method}/${file}`, { skip }, (context) => {
      assert.ok(tool, `CI needs ${names[0]}`);
      const source = readFileSync(new URL(`../../www/listings/${method}/${file}`, import.meta.url), "utf8");
      const cwd = mkdtempSync(join(tmpdir(), "listing-"));
      context.after(() => rmSync(cwd, { recursive: true }));
      writeFileSync(
        join(cwd, file),
        source.replace(/^.*(print|console\.log).*$/m, (line) => [line, ...ROWS.map(call)].join("\n")),
      );

      const runs = [OWN_ROW, ...ROWS].map((row) => trace(row, method));
      const leads = runs.map((run) => run.frame(run.stepCount - 1).result.margin);
      assert.deepEqual(
        run(tool, cwd)
          .trim()
          .split(/\s+/)
          .map((lead) => Number(lead) + 0),
        leads,
      );

      const frames = [...trace([3, 9, 1, 12, 7], method)];
      const labels = new Set(source.match(/(?<= @)\w+$/gm));
      assert.deepEqual(labels, new Set(frames.map((frame) => frame.line)));
      const variables = new Set(frames.flatMap((frame) => frame.variables.map(([name]) => name)));
      assert.ok(variables.size);
      for (const name of variables) {
        assert.match(source, new RegExp(`\\b${name}\\b`));
      }
    });
  }
}
