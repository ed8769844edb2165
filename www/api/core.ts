// The wasm instance that everything but pasted code runs in.

import * as bindings from "../../build/full/core.js";
import { packed } from "../../build/full/packed.js";
import { starter } from "./starter.js";
import type { Misuse, Refused } from "./types.js";

export type Core = typeof bindings;

export const { start, canStart, ready, call } = starter(bindings, packed);

export const refuse = (misuse: Misuse) => call((core) => core.refuse(misuse)) as never;

export const unknownValue = (name: string, value: string, allowed: string[]): Refused => ({
  details: { code: "unknown-value", name, value, allowed },
  message: call((core) => core.unknownValue(name, value, allowed)),
});
