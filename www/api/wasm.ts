import { packed } from "../../build/full/packed.js";
import * as bindings from "./bindings.js";
import { rethrow } from "./input-error.js";
import { unpack } from "./unpack.js";

export type Core = typeof bindings;

let started: WebAssembly.Module | undefined;

/** Starts the one wasm instance on first use, so that an import alone can never fail. */
export function start() {
  if (!started) {
    const module = new WebAssembly.Module(unpack(packed));
    bindings.initSync({ module });
    started = module;
  }
  return started;
}

/** Calls the core, and turns its refusals into `InputError`s. */
export function call<T>(action: (core: Core) => T): T {
  start();
  try {
    return action(bindings);
  } catch (thrown) {
    return rethrow(thrown);
  }
}
