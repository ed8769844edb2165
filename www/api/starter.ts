// A wasm instance that starts on first use, so that an import alone can never fail.

import { InputError } from "./input-error.js";
import type { Refused } from "./types.js";
import { unpack } from "./unpack.js";

interface Bindings {
  initSync(given: { module: WebAssembly.Module }): unknown;
  default(given: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

export function starter<Core extends Bindings>(core: Core, packed: string) {
  let started: WebAssembly.Module | undefined;
  let startingLater: Promise<void> | undefined;

  function start() {
    if (!started) {
      const module = new WebAssembly.Module(unpack(packed));
      core.initSync({ module });
      started = module;
    }
    return started;
  }

  async function startLater() {
    const module = await WebAssembly.compile(unpack(packed));
    await core.default({ module_or_path: module });
    started = module;
  }

  /** Whether it can be called now. */
  function canStart() {
    try {
      return !!(startingLater ? started : start());
    } catch {
      startingLater = startLater();
      // Whoever waits for it hears of the failure.
      startingLater.catch(() => {});
      return false;
    }
  }

  /** Waits where wasm may not start within one call, and rejects where it cannot start at all. */
  async function ready() {
    if (!canStart()) await startingLater;
  }

  /** Calls the core, which refuses input by throwing plain data. Anything else is a real fault. */
  function call<T>(action: (core: Core) => T): T {
    start();
    try {
      return action(core);
    } catch (thrown) {
      throw thrown instanceof Error ? thrown : new InputError(thrown as Refused);
    }
  }

  return { start, canStart, ready, call };
}
