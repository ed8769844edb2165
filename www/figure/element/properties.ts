// How the element's attributes become its properties.

const text = (value: string | null) => value;
const flag = (value: string | null) => value !== null && value !== "false";
/** Text that is no number is kept, so that the message about it can quote it. */
const numeric = (value: string | null) => (value?.trim() && !Number.isNaN(+value) ? +value : value);

export const CONVERTERS = {
  nums: text,
  method: text,
  mode: text,
  panels: text,
  code: text,
  theme: text,
  lang: text,
  opponent: text,
  you: text,
  moves: text,
  answers: text,
  step: text,
  cell: text,
  from: numeric,
  to: numeric,
  speed: numeric,
  editable: flag,
  autoplay: flag,
  loop: flag,
  clicker: flag,
};

export type Property = keyof typeof CONVERTERS;

/** `lang` is the browser's own property, which already follows its attribute. */
export const PROPERTIES = (Object.keys(CONVERTERS) as Property[]).filter((name) => name !== "lang");

/** The host may use its array for something else before the row is read. */
export const copied = (value: unknown) =>
  typeof value === "object" ? ((value as number[])?.slice?.() ?? value) : value;
