// The machine knows the types of values. These constructs go by the type that was declared.

import { child, descendants, inside, kid, type Syntax } from "../syntax.js";
import { isType, typeOf } from "./types.js";

/** A lambda would be called by these names without the interface's types. */
const WIDENS = /\b(long|double) apply\w*\(|\b(apply\w*|test|accept)\([^)]*\b(long|double)\b/;

/** The variables, and the arrays of them, whose type has one of these names. */
const namesOfType = (nodes: Syntax[], types: RegExp) =>
  new Set(
    nodes.flatMap((node) => {
      const type = node.kids.find(isType);
      if (!type || !types.test(typeOf(type).name)) return [];
      return [node, ...node.kids].flatMap((part) => child(part, "Definition")?.text ?? []);
    }),
  );

export const wideningInterface = (tree: Syntax) =>
  descendants(tree).find(({ kind, text }) => kind === "InterfaceDeclaration" && WIDENS.test(text));

/** A `LinkedList` removes at an index, and the same list as a `Queue` removes a value. */
export function removalsFromQueues(tree: Syntax) {
  const nodes = descendants(tree);
  const queues = namesOfType(nodes, /\b(Queue|Deque|Collection)$/);
  return nodes.filter(
    (call) =>
      child(call, "MethodName")?.text === "remove" &&
      kid(call, 0)
        .text.match(/\w+/g)
        ?.some((name) => queues.has(name)) &&
      inside(kid(call, -1)).length > 0,
  );
}
