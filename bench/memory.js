// Run in a process of its own, since wasm memory never shrinks. Prints the bytes that one task leaves.

import { SHAPES } from "./shapes.js";

let memory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory;
    return instance;
  },
});
const { parse, solve } = await import("predict-the-winner");

const [task, shape, length] = process.argv.slice(2);
const nums = SHAPES[shape](+length, 1e8);
if (task === "parse") parse(nums.join(", "));
else solve(nums);
console.log(memory.buffer.byteLength);
