// Imports, and what a program has left out of them.

import * as f from "../forms.js";
import { commaParts, descendants, type Syntax, splitAt } from "../syntax.js";
import type { Context } from "./context.js";

/** What LeetCode imports for every solution, and no other judge does. */
const PRELUDE =
  /^(sys|math|itertools|functools|collections|operator|copy|bisect|threading|gc|stdin|stdout|stderr|maxsize|setrecursionlimit|inf|floor|ceil|sqrt|cache|lru_cache|accumulate|deque|defaultdict|Counter|OrderedDict|deepcopy)$/;

/** Each name that a statement brings in, and what it stands for. */
function namesIn({ kids }: Syntax) {
  const joined = (nodes: Syntax[]) => nodes.map(({ text }) => text).join("");
  const [opening = [], names = []] = splitAt(
    kids.filter(({ text }) => text !== "(" && text !== ")"),
    "import",
  );
  const from = joined(opening.slice(1));
  return commaParts(names).map((part) => {
    const [name = "", alias = name] = splitAt(part, "as").map(joined);
    return { alias, path: from ? `${from}.${name}` : name };
  });
}

export function importStatement(node: Syntax, { imports }: Context) {
  for (const { alias, path } of namesIn(node))
    if (path === "math.*") imports.set("pow", "math.pow");
    else imports.set(alias, path);
  return f.NOTHING;
}

/** The names of the prelude that a program which reads its own input uses and has not imported. */
export function missingImports(tree: Syntax) {
  const nodes = descendants(tree);
  const imported = nodes.filter(({ kind }) => kind === "ImportStatement").flatMap(namesIn);
  const aliases = new Set(imported.flatMap(({ alias, path }) => [alias, path]));
  const texts = new Set(nodes.map(({ kind, text }) => /^(Variable|Property)Name$/.test(kind) && text));
  const isProgram =
    ["input", "raw_input", "stdin", "open"].some((name) => texts.has(name)) && !texts.has("Solution");
  const used = nodes.filter(({ kind, text }) => kind === "VariableName" && PRELUDE.test(text));
  return new Set(
    isProgram && !aliases.has("*") ? used.map(({ text }) => text).filter((name) => !aliases.has(name)) : [],
  );
}
