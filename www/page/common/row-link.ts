// A row in the address. A link holds any row that can be traced.

import { catalogue } from "../../api/catalogue.js";
import { readRow } from "../../api/read-row.js";
import type { Params } from "../../figure/state/link.js";

export const LINK_LIMIT = catalogue.traceLimit;

export type LinkFault = "cutOff" | "linkTooLong" | "notInLink";

/** A row that cannot be read is passed on, for the figure to show and explain. */
export function rowFromLink({ nums, count }: Params): { nums?: string; fault?: LinkFault } {
  if (nums === undefined)
    return { fault: count ? (+count > LINK_LIMIT ? "notInLink" : "cutOff") : undefined };
  const reading = readRow(nums);
  const found = "row" in reading ? reading.row.nums.length : undefined;
  if (found && found > LINK_LIMIT) return { fault: "linkTooLong" };
  return count && +count !== found ? { fault: "cutOff" } : { nums };
}
