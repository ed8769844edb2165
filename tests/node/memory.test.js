// Each script runs in its own process, with caps on its heap, its wasm memory and its time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

function capped(wasmMegabytes, script) {
  const caps = [
    "--max-old-space-size=400",
    `--wasm-max-mem-pages=${Math.floor((wasmMegabytes * 1e6) / 2 ** 16)}`,
  ];
  const source = `import { parse, solve, trace } from "predict-the-winner";
    const ones = (length) => new Int8Array(length).fill(1);
    try { ${script} } catch (error) { console.log(error.code ?? error); }`;
  return execFileSync(process.execPath, [...caps, "--input-type=module", "-e", source], {
    encoding: "utf8",
    timeout: 60_000,
  }).trim();
}

for (const [code, wasmMegabytes, script] of [
  ["too-long", 8, "solve(ones(10_000_001))"],
  ["too-long", 8, "solve(new Array(4e9))"],
  ["too-long", 400, 'parse("1 ".repeat(40_000_000))'],
  ["text-too-long", 8, 'parse("1".repeat(200_000_001))'],
  ["too-large", 64, 'parse("9".repeat(20_000_000))'],
  ["not-a-number", 64, 'parse("[".repeat(10_000_000) + "x" + "]".repeat(10_000_000))'],
  ["not-a-number", 64, 'parse("n = 1 x\\n".repeat(1_000_000))'],
  ["too-long-to-trace", 8, "trace(ones(10_001))"],
  ["too-long-to-trace", 8, 'trace(ones(41), "recursion")'],
  ["too-long-to-trace", 200, 'trace(ones(10_000_000), "linear")'],
]) {
  test(`${script} is refused`, () => assert.equal(capped(wasmMegabytes, script), code));
}

test("the longest row is solved", () => {
  assert.equal(capped(200, "console.log(solve(ones(10_000_000)).firstScore)"), "5000000");
});

test("runs that nobody frees fit in 64 MB, and still work", () => {
  const script = `const runs = [];
    for (let k = 0; k < 3000; k++) runs.push(trace(ones(k % 100 ? 1 + (k % 700) : 9999)));
    console.log(runs.filter((run) => run.stepCount > 1e7).map((run) => run.frame(run.stepCount - 1).result.margin).join(""));`;
  assert.equal(capped(64, script), "1".repeat(30));
});

test("no externref crosses from the module, since Node 20 can abort on one", () => {
  const script = `WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, [module, imports]) {
        console.log(WebAssembly.Module.exports(module).some(({ name }) => name.includes("externref")));
        return new Instance(module, imports);
      },
    });
    solve([1]);`;
  assert.equal(capped(8, script), "false");
});
