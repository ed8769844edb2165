// Imports, and what a program has left out of them.

import * as f from "../forms.js";
import { commaParts, descendants, type Syntax, splitAt } from "../syntax.js";
import type { Context } from "./context.js";

/** What LeetCode imports for every solution, and no other judge does. */
const PRELUDE =
  `sys math itertools functools collections operator copy bisect threading gc stdin stdout stderr maxsize
  setrecursionlimit inf floor ceil sqrt cache lru_cache accumulate deque defaultdict Counter OrderedDict deepcopy`.split(
    /\s+/,
  );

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

export function importStatement(node: Syntax, { imports, borrowed, globals }: Context) {
  for (const { alias, path } of namesIn(node)) {
    // After `global sys`, the name is the module's and no variable.
    if (borrowed.delete(alias)) globals.delete(alias);
    if (path === "math.*") imports.set("pow", "math.pow");
    else imports.set(alias, path);
  }
  return f.NOTHING;
}

/** The names of the prelude that a file neither imports nor defines anywhere. */
export function missingImports(tree: Syntax) {
  const nodes = descendants(tree);
  const imported = nodes.filter(({ kind }) => kind === "ImportStatement").flatMap(namesIn);
  const defined = nodes.filter(({ kind }) => /^(AssignStatement|FunctionDefinition)$/.test(kind));
  const known = new Set([
    ...imported.flatMap(({ alias, path }) => [alias.split(".")[0], path]),
    ...defined.map(({ kind, kids }) => kids[Number(kind === "FunctionDefinition")]?.text),
  ]);
  return known.has("*") ? [] : PRELUDE.filter((name) => !known.has(name));
}
