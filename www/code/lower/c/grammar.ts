// The C++ grammar is an editor's: it knows no types, and not every construct. The code that it gets
// has been preprocessed, so there is one space or line break between any two tokens.

import { parser } from "@lezer/cpp";
import { kid, parse, refuse, type Syntax } from "../syntax.js";

/** Stands for the star of `new int *[n]`. */
export const POINTERS = "/*pointers*/";

/** What it lacks, written as something that it has. */
const rewritten = (code: string) =>
  code
    .replace(/\bthis auto &?&? ?\w+ ,/g, "")
    .replace(/\b(new [\w ]+) \*(?= \[)/g, `$1 ${POINTERS}`)
    .replace(/ \? ([^?:;(){}"']* , [^?:;(){}"']*) : /g, " ? ( $1 ) : ")
    .replace(/([=(,+*-]|return) (long long|unsigned|long) \( /g, "$1 ( $2 ) ( ");

/** Names that it would take for macros or keywords, and a `<` that it would take for a template's. */
const masked = (code: string, isCpp: boolean) =>
  code
    .replace(/[^\0-\x7f]|\$/g, "x")
    .replace(/\b(?!(?:NULL|TRUE|FALSE)\b)[A-Z][A-Z\d_]*\b/g, (name) => name.toLowerCase().replace(/./, "x"))
    .replace(isCpp ? /\b(module|import)\b/g : /\b(module|import|new|delete|class|this|template)\b/g, (name) => "x".repeat(name.length))
    .replace(/ < (?=[^;{}<>]*\s(?:&&|\|\||\?)\s)/g, " <=");

export function parsed(preprocessed: string, isCpp: boolean, line = 1) {
  const code = rewritten(preprocessed);
  return parse(parser, code, masked(code, isCpp), line);
}

/** Parses a text again as an expression, where it has been taken for a type. */
export function reparsed({ text, line }: Syntax, before = ""): Syntax {
  const tree = parsed(`int f() { return (0, ${before}${text}); }`, true, line);
  const statement = kid(kid(kid(tree, 0), -1), 1);
  return tree.error ? refuse({ ...tree, text, line }) : kid(kid(kid(statement, 1), 1), -1);
}
