// A row in the address. A link holds any row that can be traced.

import { html, nothing } from "lit";
import { catalogue } from "../api/catalogue.js";
import { attempt, InputError } from "../api/input-error.js";
import { readFloats } from "../api/rows.js";
import type { Params } from "./address.js";
import type { PageWords } from "./words.js";

export const linkLimit = () => catalogue.traceLimit;

/** A link to a longer row states its count, so that one cut off in a message is noticed. */
const UNCOUNTED = 20;

export type LinkFault = "cutOff" | "linkTooLong" | "notInLink";

export function rowToLink(row?: Float64Array): Params {
  if (!row) return {};
  return {
    count: row.length > UNCOUNTED ? `${row.length}` : undefined,
    nums: row.length > linkLimit() ? undefined : row.join(","),
  };
}

/** A row that cannot be read is passed on as `refused`, for the figure to show and explain. */
export function rowFromLink({ nums, count }: Params): {
  nums?: string;
  refused?: boolean;
  fault?: LinkFault;
} {
  if (nums === undefined)
    return { fault: count ? (+count > linkLimit() ? "notInLink" : "cutOff") : undefined };
  const read = attempt(() => readFloats(nums));
  const found = read instanceof InputError ? undefined : read.nums.length;
  if (found && found > linkLimit()) return { fault: "linkTooLong" };
  return count && +count !== found ? { fault: "cutOff" } : { nums, refused: !found };
}

export const linkNotice = (fault: LinkFault | undefined, { site }: PageWords) =>
  fault ? html`<p class="notice problem" role="alert">${site[fault](linkLimit())}</p>` : nothing;
