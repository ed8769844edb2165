// Reads and solves a large row. It is handed the compiled module, so the wasm is not bundled twice.

import { initSync, read, solve } from "../../build/full/core.js";
import type { Note, Refusal } from "../api/types.js";
import type { Reading } from "../figure/row-input.js";

export interface Job {
  module: WebAssembly.Module;
  source: string | File;
  countFirst?: boolean;
}

export type Reply = Reading | Refusal | Error;

addEventListener("message", async ({ data: { module, source, countFirst } }: MessageEvent<Job>) => {
  try {
    initSync({ module });
    const notes: Note[] = [];
    const nums = read(typeof source === "string" ? source : await source.text(), countFirst, notes);
    postMessage({ nums, notes, outcome: solve(nums) } satisfies Reply, { transfer: [nums.buffer] });
  } catch (thrown) {
    postMessage(thrown);
  }
});
