// Loops and switches, which Java, C and JavaScript write alike.

import type { Form } from "../../api/code-types.js";
import {
  assign,
  binary,
  block,
  bool,
  declare,
  form,
  hidden,
  label,
  leave,
  NOTHING,
  name,
  not,
  steps,
  when,
  withValue,
} from "./forms.js";
import { refuse, type Syntax } from "./syntax.js";

/** `named` is the label that the source has put before the loop. */
const continuing = (body: Form, named?: string) =>
  label("continue", named ? label(`continue ${named}`, body) : body);

export const loop = (test: Form, body: Form, step = NOTHING, named?: string) =>
  label("break", form("loop", test, continuing(body, named), step));

export const doLoop = (body: Form, test: Form, named?: string) =>
  loop(bool(true), body, when(not(test), leave("break")), named);

/** `bind` declares or assigns the loop's variable, given an alias of the item. */
export function each(values: Form, bind: (item: Form) => Form, body: Form, named?: string) {
  const item = hidden();
  return label("break", form({ each: item }, values, block([bind(name(item)), continuing(body, named)])));
}

/** `break` or `continue`, with or without a label. */
export const jump = ({ text }: Syntax) =>
  leave(
    text
      .match(/[\p{L}\d_$]+/gu)
      ?.slice(0, 2)
      .join(" ") ?? "",
  );

export interface Case {
  node: Syntax;
  /** The default has none. */
  values: Form[];
  body: Form[];
}

export function switchOn(value: Form, cases: Case[], matches = (a: Form, b: Form) => binary("==", a, b)) {
  const early = cases.slice(0, -1).find(({ values }) => !values.length);
  if (early) refuse(early.node);
  const hasMatched = hidden();
  const branches = (kept: Form) =>
    cases.map(({ values, body }) => {
      const test = values.reduce((test, own) => form("or", test, matches(kept, own)), name(hasMatched));
      return when(values.length ? test : bool(true), steps([assign(name(hasMatched), bool(true)), ...body]));
    });
  return withValue(value, (kept) =>
    label("break", block([declare(hasMatched, bool(false)), ...branches(kept)])),
  );
}
