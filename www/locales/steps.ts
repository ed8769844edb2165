// What both languages need to know of a step of a learner's run.

import type { CodeFrame } from "../api/code-types.js";

/** The cell whose value the step passes on unchanged, as a memo's hit does. */
export function cellFound({ candidates, reads }: CodeFrame) {
  const [only, ...others] = candidates.flatMap(({ tokens }) => tokens);
  return others.length ? undefined : reads[only?.read ?? -1];
}

export const isTie = ({ candidates: [a, b, ...others] }: CodeFrame) =>
  !!b && !others.length && a?.value === b.value;
