import { catalogue } from "./catalogue.js";
import { InputError } from "./input-error.js";
import type { Note, Numbers, Outcome } from "./types.js";
import { call } from "./wasm.js";

export interface ReadOptions {
  /** Whether the first number is the count of those after it. Left out, the layout decides. */
  countFirst?: boolean;
}

/** A `Float64Array` would turn `"5"` into 5 and `null` into 0, so other types are refused first. */
export function toFloats(nums: Numbers): Float64Array {
  if (!Array.isArray(nums) && !(ArrayBuffer.isView(nums) && "length" in nums)) {
    throw new InputError({ code: "not-a-list" });
  }
  const limit = catalogue.rowLimit;
  if (nums.length > limit) throw new InputError({ code: "too-long", limit });
  if (nums instanceof Float64Array) return nums;
  const floats = new Float64Array(nums.length);
  for (let index = 0; index < floats.length; index++) {
    const item: unknown = nums[index];
    if (typeof item === "number") floats[index] = item;
    else if (typeof item === "bigint") floats[index] = Number(item);
    else {
      const text = typeof item === "string" ? item.slice(0, 40) : item === null ? "null" : typeof item;
      throw new InputError({ code: "not-a-number", place: { text, item: index + 1 } });
    }
  }
  return floats;
}

export function readFloats(text: string, options?: ReadOptions) {
  const countFirst = options?.countFirst ?? undefined;
  if (countFirst !== undefined && typeof countFirst !== "boolean") {
    throw new InputError({
      code: "unknown-value",
      name: "countFirst",
      value: typeof countFirst,
      allowed: ["true", "false"],
    });
  }
  if (typeof text !== "string") throw new InputError({ code: "not-text" });
  const limit = catalogue.textLimit;
  if (text.length > limit) throw new InputError({ code: "text-too-long", limit });
  const notes: Note[] = [];
  return { nums: call((core) => core.read(text, countFirst, notes)), notes };
}

/** Reads a row as people type, paste or save it, and says what was set aside. */
export function read(text: string, options?: ReadOptions): { nums: number[]; notes: Note[] } {
  const { nums, notes } = readFloats(text, options);
  // Several times as quick as Array.from, which goes through an iterator.
  const list = new Array<number>(nums.length);
  for (let index = 0; index < list.length; index++) list[index] = nums[index] as number;
  return { nums: list, notes };
}

/** Reads a row as people type, paste or save it. */
export const parse = (text: string, options?: ReadOptions): number[] => read(text, options).nums;

/** The outcome of perfect play. */
export const solve = (nums: Numbers): Outcome => call((core) => core.solve(toFloats(nums)));
