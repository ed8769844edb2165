import { inflateSync, strToU8 } from "fflate";
import * as bindings from "../../build/full/core.js";
import { packed } from "../../build/full/packed.js";
import { rethrow } from "./input-error.js";

export type Core = typeof bindings;

let started: { module: WebAssembly.Module; memory: WebAssembly.Memory } | undefined;

/** Starts the one wasm instance on first use, so that an import alone can never fail. */
export function start() {
  if (!started) {
    const bytes = inflateSync(strToU8(atob(packed), true));
    const module = new WebAssembly.Module(bytes as BufferSource);
    started = { module, memory: bindings.initSync({ module }).memory };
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

let known: bindings.Catalogue | undefined;

/** The methods and limits. */
export function catalogue() {
  known ??= call((core) => core.catalogue());
  return known;
}
