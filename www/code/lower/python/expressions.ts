import type { Form, FunctionForm, ParameterForm } from "../../../api/code-types.js";
import { each } from "../control.js";
import * as f from "../forms.js";
import { grouped, type Piece, powersOf } from "../operators.js";
import {
  around,
  child,
  children,
  commaParts,
  inside,
  kid,
  refuse,
  type Syntax,
  splitAt,
  unescaped,
} from "../syntax.js";

/** What is learnt of a file, and of the function that is being lowered. */
export interface Context {
  isVersion2: boolean;
  /** What each imported name stands for. */
  imports: Map<string, string>;
  /** Declares every attribute that is assigned anywhere. Each instance has them all, unset until it is. */
  attributes: Form;
  globals: Set<string>;
  /** The names that the function assigns, and those that it has said are not its own. */
  assigned: Set<string>;
  borrowed: Set<string>;
}

const POWERS = powersOf([
  "if",
  "or",
  "and",
  "not",
  "< <= > >= == != in is",
  "|",
  "^",
  "&",
  "<< >>",
  "+ -",
  "* / // %",
  "~",
  "**",
]);
const COMPARES = POWERS.get("<");
export const int = (value: number | bigint) => f.int(value, "unbounded");

export function operation(sign: string, a: Form, b: Form, { isVersion2 }: Context) {
  if (sign === "and" || sign === "or") return f.form(sign, a, b);
  if (sign === "is" || sign === "is not") return f.binary(sign === "is" ? "===" : "!==", a, b);
  if (sign === "not in") return f.not(f.call("$contains", b, a));
  if (sign === "in") return f.call("$contains", b, a);
  return sign === "/" && isVersion2 ? f.call("$divide", a, b) : f.binary(sign, a, b);
}

/** For each comparison that is not in brackets: how to go on from its last operand. */
const chains = new WeakMap<Form, (rest: (last: Form) => Form) => Form>();

function comparison(sign: string, left: Form, right: Form, context: Context) {
  const from = chains.get(left) ?? ((rest) => rest(left));
  const made = from((a) => operation(sign, a, right, context));
  const goOn = (a: Form, rest: (last: Form) => Form) =>
    f.withValue(right, (b) => f.form("and", operation(sign, a, b, context), rest(b)));
  chains.set(made, (rest) => from((a) => goOn(a, rest)));
  return made;
}

function split(node: Syntax, context: Context): Piece[] | undefined {
  const [first, token] = node.kids;
  if (!first || !token) return undefined;
  if (node.kind === "UnaryExpression") {
    const own = { not: f.not, "+": (value: Form) => f.binary("+", int(0), value) }[first.text];
    const make = own ?? ((value: Form) => f.call(first.text === "-" ? "$negate" : "$invert", value));
    return [
      { token: first, power: POWERS.get(first.text === "not" ? "not" : "~") ?? 0, prefix: make },
      token,
    ];
  }
  if (node.kind === "ConditionalExpression") {
    const infix = (then: Form, otherwise: Form) => f.when(expression(kid(node, 2), context), then, otherwise);
    return [first, { token, power: 1, infix, groupsRight: true }, kid(node, -1)];
  }
  if (node.kind !== "BinaryExpression") return undefined;
  const sign = inside(node)
    .map(({ text }) => text)
    .join(" ")
    .replace("<>", "!=");
  const power = POWERS.get(sign.replace(/ ?not ?/, "")) ?? refuse(node);
  const infix = (a: Form, b: Form) => (power === COMPARES ? comparison : operation)(sign, a, b, context);
  return [first, { token, power, infix, groupsRight: sign === "**" }, kid(node, -1)];
}

export const expression = (node: Syntax, context: Context): Form =>
  f.lowered(node, () =>
    grouped(
      node,
      (part) => split(part, context),
      (part) => f.lowered(part, () => operand(part, context)),
    ),
  );

const item = ([first, second]: [Syntax, ...Syntax[]], context: Context) =>
  first.text === "*" && second ? f.form("spread", expression(second, context)) : expression(first, context);

const items = (nodes: Syntax[], context: Context) => commaParts(nodes).map((part) => item(part, context));

/** One value, or a tuple without its brackets. */
export const values = (nodes: Syntax[], context: Context) =>
  nodes.length === 1 && nodes[0] ? expression(nodes[0], context) : f.call("$tuple", ...items(nodes, context));

export function variable(name: string, context: Context) {
  if (!context.borrowed.has(name)) context.assigned.add(name);
  return f.name(name);
}

const bounds = (slice: Syntax, context: Context) =>
  splitAt(slice.kids, ":").map(([bound]) => (bound ? expression(bound, context) : f.NULL));

export function sliceOf(node: Syntax) {
  const subscript = node.kind === "MemberExpression" ? (child(node, "Subscript") ?? node) : undefined;
  return subscript && child(subscript, "Slice");
}

/** Assigns to one target, or unpacks into several. */
export function assignment(targets: Syntax[], value: Form, context: Context): Form {
  const [only] = targets;
  if (only && targets.length === 1) return assignOne(only, value, context);
  const parts = commaParts(targets);
  const star = parts.findIndex(([first]) => first.text === "*");
  const unpacked = f.call("$unpack", value, star < 0 ? int(parts.length) : f.NULL);
  const assignAll = (all: Form) =>
    parts.map((part, k) => {
      const end = k + 1 - parts.length;
      const own =
        k === star
          ? f.call("$slice", all, int(k), end ? int(end) : f.NULL)
          : f.index(all, int(star >= 0 && k > star ? end - 1 : k));
      return assignOne(part.at(-1) as Syntax, own, context);
    });
  return f.withValue(unpacked, (all) => f.steps(assignAll(all)));
}

function assignOne(target: Syntax, value: Form, context: Context): Form {
  if (target.kind === "VariableName") return f.assign(variable(target.text, context), value);
  if (target.kind === "ParenthesizedExpression") return assignment(inside(target), value, context);
  if (/^(Tuple|Array)Expression$/.test(target.kind))
    return assignment([...inside(target), { ...target, kind: ",", text: "," }], value, context);
  const slice = sliceOf(target);
  if (slice) {
    const [from = f.NULL, to = f.NULL, step] = bounds(slice, context);
    return step ? refuse(target) : f.call("$set-slice", expression(kid(target, 0), context), from, to, value);
  }
  const attribute = child(target, "PropertyName");
  if (attribute) context.attributes.args.push(f.declare(attribute.text));
  return f.assign(expression(target, context), value);
}

/** The loops and tests of a comprehension, around what `make` does with each element. */
function comprehension(nodes: Syntax[], context: Context, make: (element: Syntax[], inner: Context) => Form) {
  const starts = nodes.flatMap(({ kind }, k) => (kind === "for" || kind === "if" ? [k] : []));
  const inner = { ...context, assigned: new Set<string>(), borrowed: new Set<string>() };
  const [first, ...clauses] = starts.map((start, k) => nodes.slice(start, starts[k + 1]));
  const sourceOf = (clause: Syntax[] = []) => expression(clause.at(-1) as Syntax, context);
  const nest = (body: Form, clause: Syntax[], source: Form) =>
    clause[0]?.kind === "if"
      ? f.when(source, body)
      : each(source, (value) => assignment(clause.slice(1, -2), value, inner), body);
  const body = clauses.reduceRight(
    (body, clause) => nest(body, clause, sourceOf(clause)),
    make(nodes.slice(0, starts[0]), context),
  );
  // The first source is worked out before the comprehension's own names hide any.
  const run = (source: Form) => {
    const loops = nest(body, first ?? [], source);
    return f.block([...Array.from(inner.assigned, (name) => f.declare(name)), loops]);
  };
  const source = sourceOf(first);
  const isHidden = first?.slice(1, -2).some(({ text }) =>
    first
      .at(-1)
      ?.text.match(/\w+/g)
      ?.some((word) => text.match(/\w+/g)?.includes(word)),
  );
  return isHidden || clauses.some(([start]) => start?.kind === "for")
    ? f.withValue(source, run)
    : run(source);
}

const collected = (
  empty: Form,
  nodes: Syntax[],
  context: Context,
  add: (all: Form, element: Syntax[]) => Form,
) =>
  f.withValue(empty, (all) => f.steps([comprehension(nodes, context, (element) => add(all, element)), all]));

const listed = (nodes: Syntax[], context: Context) =>
  collected(f.call("$list"), nodes, context, (all, element) =>
    f.call("$push", all, values(element, context)),
  );

const generated = (nodes: Syntax[], context: Context) => f.call("$iter", listed(nodes, context));

/** `any`, `all` and `next` stop their generator as soon as they know. */
function search(name: string, nodes: Syntax[], context: Context) {
  const found = f.hidden();
  const loops = comprehension(nodes, context, (element) => {
    const value = values(element, context);
    if (name === "next") return f.leave(found, value);
    return f.when(name === "any" ? value : f.not(value), f.leave(found, f.bool(name === "any")));
  });
  return f.label(
    found,
    f.steps([loops, name === "next" ? f.call("$throw", f.text("StopIteration")) : f.bool(name === "all")]),
  );
}

function called(node: Syntax, context: Context) {
  const callee = kid(node, 0);
  const given = inside(kid(node, 1));
  if (given.some(({ kind }) => kind === "for")) {
    const stopsEarly = ["any", "all", "next"].includes(callee.text);
    return stopsEarly
      ? search(callee.text, given, context)
      : f.call(expression(callee, context), generated(given, context));
  }
  const args = commaParts(given).map((part) => {
    const [first, second, value] = part;
    if (first.text === "**") refuse(node);
    if (!value) return item(part, context);
    const made = expression(value, context);
    return second?.text === "=" ? f.form({ keyword: first.text }, made) : assignOne(first, made, context);
  });
  return f.call(expression(callee, context), ...args);
}

function memberOf(node: Syntax, context: Context) {
  const object = expression(kid(node, 0), context);
  const attribute = child(node, "PropertyName");
  if (attribute) return f.member(object, attribute.text);
  const slice = sliceOf(node);
  const subscript = child(node, "Subscript");
  const keys = subscript ? inside(subscript) : node.kids.slice(2, -1);
  if (slice && keys.length > 1) refuse(node);
  return slice ? f.call("$slice", object, ...bounds(slice, context)) : f.index(object, values(keys, context));
}

function string(node: Syntax, context: Context) {
  const [, flags = "", quote = ""] = node.text.match(/^(\w*)("""|'''|"|')/) ?? refuse(node);
  const fields = children(node, "FormatReplacement");
  const pieces = around(node.text.slice(flags.length + quote.length, -quote.length), fields);
  const plain = (piece = "") => f.text(/r/i.test(flags) ? piece : unescaped(piece));
  const field = (part: Syntax) => {
    const shown = inside(part).filter(({ kind }) => !kind.startsWith("Format") || kind === "FormatString");
    return f.call("$format", values(shown, context), f.text(child(part, "FormatSpec")?.text.slice(1) ?? ""));
  };
  return fields.length
    ? f.call(
        "$concatenate",
        plain(pieces[0]),
        ...fields.flatMap((part, k) => [field(part), plain(pieces[k + 1])]),
      )
    : plain(pieces[0]);
}

function number({ text }: Syntax) {
  const digits = text.replace(/_|[lL]$/g, "");
  return /^(\d+|0[box].+)$/i.test(digits) ? int(BigInt(digits)) : f.float(Number(digits));
}

/** `before` gets what has to run when the function is defined, as its defaults do. */
export function functionOf(
  name: string,
  node: Syntax,
  context: Context,
  before: Form[],
  body: (inner: Context) => Form,
): FunctionForm {
  const list = child(node, "ParamList");
  const declared = commaParts(list?.kids.filter(({ text }) => text !== "(" && text !== ")") ?? []);
  const parameters = declared.flatMap((part): ParameterForm[] => {
    const own = part.find(({ kind }) => kind === "VariableName");
    if (!own || part[0].text === "**") return [];
    const made = { name: own.text, passing: part[0].text === "*" ? "rest" : "value" } as const;
    if (part.at(-2)?.text !== "=") return [made];
    const kept = variable(f.hidden(), context);
    before.push(f.assign(kept, expression(part.at(-1) as Syntax, context)));
    return [{ ...made, default: kept }];
  });
  const inner = { ...context, assigned: new Set<string>(), borrowed: new Set<string>() };
  const lowered = body(inner);
  return {
    name,
    parameters,
    body: f.steps([...Array.from(inner.assigned, (own) => f.declare(own)), lowered]),
  };
}

function operand(node: Syntax, context: Context): Form {
  const within = inside(node);
  const entry = (nodes: Syntax[]) =>
    splitAt(nodes, ":").map((part) => (part[0]?.text === "**" ? refuse(node) : values(part, context)));
  switch (node.kind) {
    case "VariableName": {
      if (node.text === "__name__") return f.call("$module-name");
      const [first = "", ...rest] = (context.imports.get(node.text) ?? node.text).split(".");
      return rest.reduce(f.member, f.name(first));
    }
    case "Number":
      return number(node);
    case "Boolean":
      return f.bool(node.text === "True");
    case "None":
    case "Ellipsis":
      return f.NULL;
    case "String":
    case "FormatString":
      return string(node, context);
    case "ContinuedString":
      return f.call("$concatenate", ...node.kids.map((part) => string(part, context)));
    case "ParenthesizedExpression":
      return values(within, context);
    case "TupleExpression":
      return f.call("$tuple", ...items(within, context));
    case "ArrayExpression":
      return f.call("$list", ...items(within, context));
    case "SetExpression":
      return f.call("$set", f.call("$list", ...items(within, context)));
    case "DictionaryExpression":
      return f.call("$dict", ...commaParts(within).flatMap(entry));
    case "ArrayComprehensionExpression":
      return listed(within, context);
    case "ComprehensionExpression":
      return generated(within, context);
    case "SetComprehensionExpression":
      return f.call("$set", listed(within, context));
    case "DictionaryComprehensionExpression":
      return collected(f.call("$dict"), within, context, (all, element) => {
        const [key = f.NULL, value = f.NULL] = entry(element);
        return f.assign(f.index(all, key), value);
      });
    case "NamedExpression":
      return assignOne(kid(node, 0), expression(kid(node, -1), context), context);
    case "CallExpression":
      return called(node, context);
    case "MemberExpression":
      return memberOf(node, context);
    case "LambdaExpression": {
      const before: Form[] = [];
      const made = functionOf("", node, context, before, (inner) =>
        f.leave("return", expression(kid(node, -1), inner)),
      );
      return f.steps([...before, f.lambda(made)]);
    }
    default:
      return refuse(node);
  }
}
