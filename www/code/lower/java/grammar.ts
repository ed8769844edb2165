import { parser } from "@lezer/java";
import { parse } from "../syntax.js";

const DEEPEST_GENERIC = 5;

/** The grammar takes the end of `List<List<Integer>>` for a shift, so it is not shown the inner list. */
function withoutInnerArguments(source: string) {
  const inner = /(?<=(?:[<,]|extends|super)\s{0,9}[A-Z][\w.]{0,60} ?)<[\w\s,.?[\]]*>(?=>)/g;
  let masked = source;
  for (let depth = 0; depth < DEEPEST_GENERIC; depth++)
    masked = masked.replace(inner, (args) => " ".repeat(args.length));
  return masked;
}

/** It would look for the end of each comment that has none. */
function withoutOpenComments(source: string) {
  const end = source.lastIndexOf("*/") + 2;
  return source.slice(0, end) + source.slice(end).replaceAll("/*", "/#");
}

/** It also reserves words that only a module's declaration does. */
const masked = (source: string) =>
  withoutInnerArguments(withoutOpenComments(source)).replace(
    /\b(to|with|uses|opens|exports|requires|provides|transitive)\b/g,
    (word) => "x".repeat(word.length),
  );

export const parsed = (source: string) => parse(parser, source, masked(source));
