import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { onPath } from "../../scripts/browser.js";
import { root } from "../../scripts/shell.js";

const folder = join(root, ".github/workflows");
const actionlint = onPath(["actionlint"]);
const skip = !actionlint && !process.env.CI && "actionlint is not installed";

function lint(input) {
  assert.ok(actionlint, "CI needs actionlint");
  const { status, stdout, stderr } = spawnSync(actionlint, ["-"], { input, encoding: "utf8" });
  return { status, report: stdout + stderr };
}

for (const file of readdirSync(folder)) {
  test(`actionlint passes ${file}, and would notice a slip in it`, { skip }, () => {
    const workflow = readFileSync(join(folder, file), "utf8");
    assert.deepEqual(lint(workflow), { status: 0, report: "" });
    assert.match(lint(workflow.replace("runs-on:", "run-on:")).report, /unexpected key "run-on"/);
  });
}
