// A row in the address.

import { html, nothing } from "lit";
import type { Params } from "./address.js";
import type { PageWords } from "./words.js";

export const LINK_LIMIT = 10_000;
/** A link to a longer row states its count, so that one cut off in a message is noticed. */
const UNCOUNTED = 20;

export interface LinkFault {
  found: number;
  /** The count that the link stated, if that is what does not match. */
  count?: string;
}

export function rowToLink(row?: Float64Array): Params {
  if (!row || row.length > LINK_LIMIT) return {};
  return { count: row.length > UNCOUNTED ? `${row.length}` : undefined, nums: row.join(",") };
}

export function rowFromLink({ nums, count }: Params): { nums?: string; fault?: LinkFault } {
  const found = nums?.match(/\d+/g)?.length ?? 0;
  if (found > LINK_LIMIT) return { fault: { found } };
  return count && +count !== found ? { fault: { found, count: count.slice(0, 9) } } : { nums };
}

export const linkNotice = (fault: LinkFault | undefined, { site }: PageWords) =>
  fault
    ? html`<p class="notice problem" role="alert">${fault.count ? site.cutOff(fault.count, fault.found) : site.linkTooLong(LINK_LIMIT)}</p>`
    : nothing;
