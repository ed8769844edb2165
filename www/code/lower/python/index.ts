import { parser } from "@lezer/python";
import type { Form, FunctionForm } from "../../../api/code-types.js";
import { each, loop } from "../control.js";
import * as f from "../forms.js";
import {
  child,
  children,
  commaParts,
  kid,
  parse,
  refuse,
  required,
  SYNTAX,
  type Syntax,
  splitAt,
  Unsupported,
} from "../syntax.js";
import {
  assignment,
  type Context,
  expression,
  functionOf,
  operation,
  values,
  variable,
} from "./expressions.js";

const IS_CACHE = /^@\s*(functools\.)?(lru_)?cache\b/;

const YIELDED = "$yielded";

const statementsIn = ({ kids }: Syntax) => kids.filter(({ text }) => text !== ":" && text !== ";");

const body = (node: Syntax, context: Context) =>
  f.steps(statementsIn(node).map((one) => statement(one, context)));

function assignStatement(node: Syntax, context: Context) {
  const sides = splitAt(
    node.kids.filter(({ kind }) => kind !== "TypeDef"),
    "=",
  );
  const given = sides.pop() ?? [];
  const [only] = sides;
  if (!only) return f.NOTHING;
  if (sides.length === 1) return assignment(only, values(given, context), context);
  return f.withValue(values(given, context), (value) =>
    f.steps(sides.map((side) => assignment(side, value, context))),
  );
}

function updateStatement(node: Syntax, context: Context) {
  const target = kid(node, 0);
  const sign = kid(node, 1).text.slice(0, -1);
  const place = target.kind === "VariableName" ? variable(target.text, context) : expression(target, context);
  const operand = values(node.kids.slice(2), context);
  if (child(target, "PropertyName")) context.attributes.args.push(f.declare(kid(target, -1).text));
  return sign === "/"
    ? f.assign(place, operation(sign, place, operand, context))
    : f.update(sign, place, operand);
}

/** Each keyword of a compound statement, with what follows it and its body. */
function clausesOf({ kids }: Syntax) {
  const ends = kids.flatMap(({ kind }, k) => (kind === "Body" ? [k] : []));
  return ends.map((end, k) => {
    const [keyword, ...head] = kids.slice((ends[k - 1] ?? -1) + 1, end);
    return { keyword: keyword?.text, head, body: kids[end] as Syntax };
  });
}

function loopStatement(node: Syntax, context: Context) {
  const [main, otherwise] = clausesOf(node);
  const [targets = [], source] = splitAt(main?.head ?? [], "in");
  const inner = body(main?.body ?? node, context);
  const made = source
    ? each(values(source, context), (item) => assignment(targets, item, context), inner)
    : loop(values(targets, context), inner);
  if (!otherwise) return made;
  // `else` runs unless the loop was left. A `break` in it belongs to the loop around.
  const ended = f.label("break", f.steps([...made.args, f.bool(true)]));
  return f.when(ended, body(otherwise.body, context));
}

function tryStatement(node: Syntax, context: Context) {
  const [main, ...clauses] = clausesOf(node);
  if (!main || clauses.some(({ keyword }) => keyword !== "except")) refuse(node);
  return clauses.reduce(
    (tried, { head, body: handler }) =>
      f.form({ try: head[0]?.text.match(/\w+/g) ?? ["BaseException"] }, tried, body(handler, context)),
    body(main.body, context),
  );
}

function importStatement({ text }: Syntax, { imports }: Context) {
  const [, from, names = ""] = text.match(/^(?:from\s+(\S+)\s+)?import\s*([\s\S]*)/) ?? [];
  for (const [, name = "", alias = name] of names.matchAll(/([\w.]+)(?:\s+as\s+(\w+))?/g))
    if (alias !== name || (from === "math" && name === "pow"))
      imports.set(alias, from ? `${from}.${name}` : name);
  return f.NOTHING;
}

function definition(node: Syntax, decorators: Syntax[], context: Context, before: Form[]): FunctionForm {
  const made = functionOf(required(node, "VariableName").text, node, context, before, (inner) => {
    const steps = body(kid(node, -1), inner);
    if (!inner.assigned.has(YIELDED)) return steps;
    // A generator is run to its end at once, which one with a `while` may not have.
    const all = f.steps([
      f.assign(f.name(YIELDED), f.call("$list")),
      f.label("return", steps),
      f.leave("return", f.call("$iter", f.name(YIELDED))),
    ]);
    return f.lowered(node, () => (/\bwhile\b/.test(node.text) ? refuse({ ...node, text: "yield" }) : all));
  });
  return decorators.some(({ text }) => IS_CACHE.test(text)) ? { ...made, habit: "caches" } : made;
}

function undecorated(node: Syntax): [Syntax, Syntax[]] {
  return node.kind === "DecoratedStatement" ? [kid(node, -1), children(node, "Decorator")] : [node, []];
}

function functionStatement(node: Syntax, decorators: Syntax[], context: Context) {
  const before: Form[] = [];
  const made = definition(node, decorators, context, before);
  const wrap = (inner: Form, decorator: Syntax) =>
    f.call(decorator.kids.length > 2 ? refuse(decorator) : expression(kid(decorator, 1), context), inner);
  const own = { ...f.lambda(made), line: node.line };
  const value = decorators.filter(({ text }) => !IS_CACHE.test(text)).reduceRight(wrap, own);
  return f.steps([...before, f.assign(variable(made.name, context), value)]);
}

function classStatement(node: Syntax, context: Context) {
  const before: Form[] = [];
  const [shared, own] = [f.steps([]), f.steps([])];
  for (const [member, decorators] of statementsIn(kid(node, -1)).map(undecorated)) {
    if (member.kind === "AssignStatement" && child(member, "AssignOp"))
      shared.args.push(f.declare(kid(member, 0).text, expression(kid(member, -1), context)));
    if (member.kind !== "FunctionDefinition") continue;
    const made = definition(member, decorators, context, before);
    const isStatic = decorators.some(({ text }) => text.includes("staticmethod"));
    const unknown = decorators.find(({ text }) => !IS_CACHE.test(text) && !text.includes("staticmethod"));
    const [self, ...parameters] = made.parameters;
    const opening = f.lowered(member, () =>
      unknown || !self ? refuse(unknown ?? member) : f.declare(self.name, f.form("this")),
    );
    const name = made.name === "__init__" ? "constructor" : made.name;
    const method = isStatic ? made : { ...made, name, parameters, body: f.steps([opening, made.body]) };
    (isStatic ? shared : own).args.push({ ...f.define(method), line: member.line });
  }
  own.args.unshift(context.attributes);
  const bases = child(node, "ArgList");
  const made = f.lowered(node, () =>
    bases && !/^\(\s*(object)?\s*\)$/.test(bases.text) ? refuse(node) : f.form("class", shared, own),
  );
  return f.steps([...before, f.declare(required(node, "VariableName").text, made)]);
}

function statement(whole: Syntax, context: Context): Form {
  const [node, decorators] = undecorated(whole);
  const rest = node.kids.slice(1);
  return f.lowered(node, () => {
    switch (node.kind) {
      case "StatementGroup":
        return body(node, context);
      case "ExpressionStatement":
        return kid(node, 0).kind === "String" ? f.NOTHING : values(node.kids, context);
      case "AssignStatement":
        return assignStatement(node, context);
      case "UpdateStatement":
        return updateStatement(node, context);
      case "ReturnStatement":
        return f.leave("return", rest.length ? values(rest, context) : f.NULL);
      case "BreakStatement":
      case "ContinueStatement":
        return f.leave(kid(node, 0).text);
      case "YieldStatement":
        return child(node, "from")
          ? refuse(node)
          : f.call("$push", variable(YIELDED, context), values(rest, context));
      case "PassStatement":
        return f.NOTHING;
      case "IfStatement":
        return clausesOf(node).reduceRight(
          (otherwise, { head, body: then }) =>
            head.length ? f.when(values(head, context), body(then, context), otherwise) : body(then, context),
          f.NOTHING,
        );
      case "ForStatement":
      case "WhileStatement":
        return loopStatement(node, context);
      case "TryStatement":
        return tryStatement(node, context);
      case "FunctionDefinition":
        return functionStatement(node, decorators, context);
      case "ClassDefinition":
        return decorators.length ? refuse(whole) : classStatement(node, context);
      case "ImportStatement":
        return importStatement(node, context);
      case "ScopeStatement":
        for (const { text } of children(node, "VariableName")) {
          if (context.assigned !== context.globals) context.borrowed.add(text);
          if (kid(node, 0).text === "global") context.globals.add(text);
        }
        return f.NOTHING;
      case "PrintStatement":
        return f.call("print", values(rest, context));
      case "AssertStatement":
        return f.when(f.not(expression(kid(node, 1), context)), f.call("$throw", f.text("AssertionError")));
      case "RaiseStatement":
        return f.call("$throw", f.text(rest[0]?.text.match(/\w+/)?.[0] ?? "Exception"));
      case "DeleteStatement":
        return f.steps(
          commaParts(rest).map(([target]) => {
            const made = expression(target, context);
            return made.op === "index"
              ? f.call("$delete", ...made.args)
              : target.kind === "VariableName"
                ? f.NOTHING
                : refuse(node);
          }),
        );
      default:
        return refuse(node);
    }
  });
}

export function lowerPython(source: string): Form[] {
  // A method that was copied out of its class comes with its indentation.
  const margin = source.match(/^[ \t]*(?=[^\s#])/m)?.[0] ?? "";
  const tree = parse(parser, `${source.replace(new RegExp(`^${margin}`, "gm"), "")}\n`);
  if (tree.error) throw new Unsupported(SYNTAX, tree.error);
  const code = source.replace(/#.*/g, "");
  const isVersion2 =
    /\b(xrange|raw_input|maxint)\b|^\s*print +[^(\s]/m.test(code) && !code.includes("__future__");
  const globals = new Set<string>();
  const context = {
    isVersion2,
    imports: new Map(),
    attributes: f.steps([]),
    globals,
    assigned: globals,
    borrowed: new Set<string>(),
  };
  const steps = statementsIn(tree).map((node) => statement(node, context));
  return [...Array.from(globals, (name) => f.declare(name)), ...steps];
}
