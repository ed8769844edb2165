// Reads and solves a large row. It is handed the compiled module, so the wasm is not bundled twice.

import { initSync, offers, read, solve } from "../../build/full/core.js";
import { readWith } from "./reading.js";
import type { ReadOptions } from "./types.js";

export interface Job {
  module: WebAssembly.Module;
  source: string | File;
  options: ReadOptions;
}

addEventListener("message", async ({ data: { module, source, options } }: MessageEvent<Job>) => {
  try {
    initSync({ module });
    const text = typeof source === "string" ? source : await source.text();
    const reading = readWith({ read, offers, solve }, text, options);
    postMessage(reading, { transfer: "row" in reading ? [reading.row.nums.buffer] : [] });
  } catch {
    postMessage(undefined);
  }
});
