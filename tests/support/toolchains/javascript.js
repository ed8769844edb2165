// Runs JavaScript solutions with Node, all in one process and each run in a context of its own.

import { createRequire } from "node:module";
import { runScripts } from "./scripts.js";

export const tools = ["node"];

const DRIVER = `
const { readFileSync } = require("node:fs");
const { Console } = require("node:console");
const { PassThrough, Writable } = require("node:stream");
const { runInNewContext } = require("node:vm");

async function play({ source, entry }, given) {
  let printed = "";
  const stdout = new Writable({ write: (chunk, _, done) => { printed += chunk; done(); } });
  const stdin = Object.assign(new PassThrough(), { fd: 0 });
  const input = Buffer.from(entry ? "" : given);
  const fs = { readFileSync: (_, encoding) => (encoding ? input.toString() : input) };
  const names = {
    console: new Console(stdout, new PassThrough()),
    process: { stdin, stdout },
    require: (name) => (name.endsWith("fs") ? fs : require(name)),
    module: {},
    structuredClone,
    // LeetCode has lodash.
    _: require(${JSON.stringify(createRequire(import.meta.url).resolve("lodash"))}),
  };
  if (entry) {
    const callee = (/^class Solution/m.test(source) ? "new Solution()." : "") + entry;
    return { returned: runInNewContext(source + "\\n;" + callee + "(" + JSON.stringify(given) + ")", names) };
  }
  runInNewContext(source, names);
  stdin.end(input);
  await new Promise(setImmediate);
  return { printed };
}

(async () => {
  const endings = [];
  for (const program of JSON.parse(readFileSync(0, "utf8"))) {
    endings.push([]);
    for (const given of program.inputs)
      endings.at(-1).push(await play(program, given).catch(() => ({ crashed: true })));
  }
  // JSON has no NaN.
  const spelled = (_, value) => (typeof value === "number" && !isFinite(value) ? { number: String(value) } : value);
  console.log(JSON.stringify(endings, spelled));
})();
`;

export const run = (tool, folder, programs) => runScripts(tool, ["-e", DRIVER], folder, programs);
