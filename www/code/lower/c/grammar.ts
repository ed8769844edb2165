// The C++ grammar is an editor's: it knows no types, and not every construct. The code that it gets
// has been preprocessed, so there is one space or line break between any two tokens.

import { parser } from "@lezer/cpp";
import { kid, parse, refuse, type Syntax } from "../syntax.js";

/** Stands for the star of `new int *[n]`. */
export const POINTERS = "/*pointers*/";

const MOST_CHARACTERS = 500_000;

export const TEMPLATES = "vector|deque|array|pair|tuple|(?:unordered_)?(?:map|set)|function|numeric_limits";

/** The arguments in the angle brackets that open at `start`, and where they close. */
export function templateArguments(code: string, start: number) {
  const args: string[] = [];
  let depth = 0;
  for (let at = start, from = start + 1; at < code.length && !";{}".includes(code.charAt(at)); at++) {
    depth += Number("<(".includes(code.charAt(at))) - Number(">)".includes(code.charAt(at)));
    if (depth === 0 || (depth === 1 && code[at] === ",")) {
      args.push(code.slice(from, at).trim());
      from = at + 1;
    }
    if (depth === 0) return { args, end: at + 1 };
  }
  return undefined;
}

/** Changes each outermost use of a template whose name matches. */
function replaceTemplates(code: string, names: string, replace: (whole: string, args: string[]) => string) {
  let done = "";
  let from = 0;
  for (const { 0: opening, index } of code.matchAll(
    new RegExp(`\\b(?:std :: )?(?:${names})\\s<(?!<|=)`, "g"),
  )) {
    const found = index >= from && templateArguments(code, index + opening.length - 1);
    if (!found) continue;
    done += code.slice(from, index) + replace(code.slice(index, found.end), found.args);
    from = found.end;
  }
  return done + code.slice(from);
}

/** `template <class T> using V = vector<T>`, written out wherever it is used. */
function withoutAliases(code: string): string {
  const [whole, parameter, name = "", type = ""] =
    code.match(/template < \w+ (\w+) >\susing (\w+) = ([^;\n]*) ;/) ?? [];
  if (!whole || code.length > MOST_CHARACTERS) return code;
  const expand = (text: string): string =>
    replaceTemplates(text, name, (_, [arg = ""]) =>
      type.replace(new RegExp(`\\b${parameter}\\b`), () => expand(arg)),
    );
  return withoutAliases(expand(code.replace(whole, whole.replace(/[^\n]/g, ""))));
}

/** What it lacks, written as something that it has. */
const rewritten = (code: string) =>
  withoutAliases(code)
    .replace(/\bthis auto &?&? ?\w+ ,/g, "")
    .replace(/\b(new [\w ]+) \*(?= \[)/g, `$1 ${POINTERS}`)
    .replace(/ \? ([^?:;(){}"']* , [^?:;(){}"']*) : /g, " ? ( $1 ) : ")
    .replace(/([=(,+*-]|return) (long long|unsigned|long) \( /g, "$1 ( $2 ) ( ");

/** It cannot always tell a template's brackets from comparisons, nor a name from a macro or a keyword. */
const masked = (code: string, isCpp: boolean) =>
  replaceTemplates(code, TEMPLATES, (whole) => "x".repeat(whole.length))
    .replace(/[^\0-\x7f]|\$/g, "x")
    .replace(/\b(?!(?:NULL|TRUE|FALSE)\b)[A-Z][A-Z\d_]*\b/g, (name) => name.toLowerCase().replace(/./, "x"))
    .replace(isCpp ? /\b(module|import)\b/g : /\b(module|import|new|delete|class|this|template)\b/g, (name) =>
      "x".repeat(name.length),
    )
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

/** The text of a template's argument, as a type. */
export function parsedType(text: string, line: number): Syntax {
  const tree = parsed(`using t = ${text} ;`, true, line);
  return tree.error ? refuse({ ...tree, text, line }) : kid(kid(tree, 0), -2);
}
