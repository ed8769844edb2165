import type { PropertyDeclarations } from "lit";

const flag = { converter: (value: string | null) => value !== null && value !== "false" };
// Text that is no number is kept, so that the message about it can quote it.
const numeric = {
  converter: (value: string | null) => (value?.trim() && !Number.isNaN(+value) ? +value : value),
};

/** How the element's attributes become its properties. */
export const PROPERTIES: PropertyDeclarations = {
  // Setting the same text again still replaces whatever the reader has typed since.
  nums: { hasChanged: () => true },
  method: {},
  mode: {},
  panels: {},
  code: {},
  theme: {},
  lang: { noAccessor: true },
  from: numeric,
  to: numeric,
  speed: numeric,
  custom: { attribute: false },
  editable: flag,
  autoplay: flag,
  loop: flag,
};
