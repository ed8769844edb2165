// Text to a solved row. It is given the core, so that the page's worker shares it.

import type * as Bindings from "../../build/full/core.js";
import type { Note, Offer, Outcome, ReadOptions, Refused } from "./types.js";

/** A checked row, with the outcome of perfect play on it. It never changes. */
export interface Row {
  readonly nums: Float64Array;
  readonly outcome: Outcome;
}

/** A row with what was set aside, or a refusal with the ways in which the text could be meant. */
export type Reading = { row: Row; notes: Note[] } | { refused: Refused; offers: Offer[] };

type Reader = Pick<typeof Bindings, "read" | "offers" | "solve">;

export function readWith(core: Reader, text: string, options: ReadOptions): Reading {
  try {
    const { nums, notes } = core.read(text, options);
    return { row: { nums, outcome: core.solve(nums) }, notes };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { refused: thrown as Refused, offers: core.offers(text, options) };
  }
}
