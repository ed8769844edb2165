// The one wasm instance. It starts on first use, so that an import alone can never fail.

import * as bindings from "../../build/full/core.js";
import { packed } from "../../build/full/packed.js";
import { InputError } from "./input-error.js";
import type { Misuse, Refused } from "./types.js";
import { unpack } from "./unpack.js";

export type Core = typeof bindings;

let started: WebAssembly.Module | undefined;
let startingLater: Promise<void> | undefined;

export function start() {
  if (!started) {
    const module = new WebAssembly.Module(unpack(packed));
    bindings.initSync({ module });
    started = module;
  }
  return started;
}

/** Whether the core can be called now. */
export function canStart() {
  try {
    return !!(startingLater ? started : start());
  } catch {
    startingLater = startLater();
    // Whoever waits for it hears of the failure.
    startingLater.catch(() => {});
    return false;
  }
}

async function startLater() {
  const module = await WebAssembly.compile(unpack(packed));
  await bindings.default({ module_or_path: module });
  started = module;
}

/**
 * Only Chrome before version 115 needs this: its main thread may not start wasm within one call.
 * It rejects where WebAssembly is missing or forbidden.
 */
export async function ready() {
  if (!canStart()) await startingLater;
}

/** Calls the core, which refuses input by throwing plain data. Anything else is a real fault. */
export function call<T>(action: (core: Core) => T): T {
  start();
  try {
    return action(bindings);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new InputError(thrown as Refused);
  }
}

export const refuse = (misuse: Misuse) => call((core) => core.refuse(misuse)) as never;

export const unknownValue = (name: string, value: string, allowed: string[]): Refused => ({
  details: { code: "unknown-value", name, value, allowed },
  message: call((core) => core.unknownValue(name, value, allowed)),
});
