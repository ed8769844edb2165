import type { Form, FunctionForm, ParameterForm } from "../../../api/code-types.js";
import * as f from "../forms.js";
import { grouped, infix, type Piece, prefix, unary } from "../operators.js";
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

export interface Context {
  /** Every name that is assigned anywhere, since one that nothing declares becomes a global. */
  assigned: Set<string>;
  /** Declares every property that is assigned anywhere. Each instance has them all. */
  properties: Form;
  /** What the function that is being lowered declares with `var`. */
  hoisted: Set<string>;
  block(node: Syntax, context: Context): Form;
}

/** How a name in a pattern gets its value. */
export type Bind = (name: string, value: Form) => Form;

const ONE = f.float(1);

const orElse = (value: Form, otherwise: Form) =>
  f.withValue(value, (kept) => f.when(f.binary("==", kept, f.NULL), otherwise, kept));

const withDefault = (value: Form, otherwise: Form) =>
  f.withValue(value, (kept) => f.when(f.binary("===", kept, f.NOTHING), otherwise, kept));

export const assigning =
  (context: Context): Bind =>
  (name, value) => {
    context.assigned.add(name);
    return f.assign(f.name(name), value);
  };

/** Gives a value to a name, a member, or the parts of a pattern. */
export function destructure(target: Syntax, value: Form, bind: Bind, context: Context): Form {
  const part = (nodes: Syntax[], own: Form) => {
    const [[first] = [], [otherwise] = []] = splitAt(nodes, "=");
    return destructure(
      first ?? target,
      otherwise ? withDefault(own, expression(otherwise, context)) : own,
      bind,
      context,
    );
  };
  const element = (whole: Form) => (nodes: Syntax[], k: number) => {
    if (nodes[0]?.text === "...") return part(nodes.slice(1), f.call(f.member(whole, "slice"), f.float(k)));
    return nodes.length ? part(nodes, f.index(whole, f.float(k))) : f.NOTHING;
  };
  const property = (whole: Form) => (node: Syntax) => {
    const key = /^\w+$/.test(kid(node, 0).text) ? kid(node, 0).text : refuse(node);
    return part(splitAt(node.kids, ":").at(-1) ?? [], f.member(whole, key));
  };
  if (/^Variable/.test(target.kind)) return bind(target.text, value);
  if (target.kind === "MemberExpression") return f.assign(place(target, context), value);
  const parts = (whole: Form) =>
    /^Array/.test(target.kind)
      ? splitAt(inside(target), ",").map(element(whole))
      : commaParts(inside(target)).map(([node]) => property(whole)(node));
  // What the pattern declares has to outlast the value that it is taken from.
  const whole = f.hidden();
  return f.steps([f.declare(whole, value), ...parts(f.name(whole)), f.name(whole)]);
}

function place(target: Syntax, context: Context) {
  const property = child(target, "PropertyName", "PrivatePropertyName");
  if (property) context.properties.args.push(f.declare(property.text));
  return expression(target, context);
}

function assignment(node: Syntax, context: Context) {
  const target = kid(node, 0);
  const sign = kid(node, 1).text.slice(0, -1);
  const value = valueFor(target, kid(node, -1), context);
  if (!sign) return destructure(target, value, assigning(context), context);
  const own = place(target, context);
  if (sign === "??") return orElse(own, f.assign(own, value));
  return sign === "||" || sign === "&&"
    ? f.form(sign === "||" ? "or" : "and", own, f.assign(own, value))
    : f.update(sign, own, value);
}

/** A function takes the name of what it is given to. */
export const valueFor = (target: Syntax, node: Syntax, context: Context) =>
  /^(ArrowFunction|FunctionExpression)$/.test(node.kind)
    ? f.lowered(node, () => functionValue(node, target.text.replace(/.*\./, ""), context))
    : expression(node, context);

export function functionOf(node: Syntax, name: string, outer: Context): FunctionForm {
  if (child(node, "Star", "async", "get", "set")) refuse(node);
  const context = { ...outer, hoisted: new Set<string>() };
  const list = child(node, "ParamList")?.kids.filter(({ text }) => text !== "(" && text !== ")") ?? [];
  const unpacking: Form[] = [];
  const parameters = commaParts(list).map((part): ParameterForm => {
    const isRest = part[0].text === "...";
    const [[target = node] = [], [otherwise] = []] = splitAt(part.slice(Number(isRest)), "=");
    const own = target.kind === "VariableDefinition" ? target.text : f.hidden();
    if (own !== target.text) unpacking.push(destructure(target, f.name(own), f.declare, context));
    return {
      name: own,
      passing: isRest ? "rest" : "value",
      default: otherwise && expression(otherwise, context),
    };
  });
  const last = kid(node, -1);
  const body =
    last.kind === "Block" ? context.block(last, context) : f.leave("return", expression(last, context));
  const variables = [...context.hoisted].filter((own) => !parameters.some(({ name }) => name === own));
  return {
    name,
    parameters,
    body: f.steps([...variables.map((own) => f.declare(own, f.NOTHING)), ...unpacking, body]),
  };
}

function functionValue(node: Syntax, name: string, context: Context) {
  const own = node.kind === "FunctionExpression" && child(node, "VariableDefinition")?.text;
  const made = f.lambda(functionOf(node, name || own || "", context));
  return own ? f.block([f.declare(own, made), f.name(own)]) : made;
}

function split(node: Syntax): Piece[] | undefined {
  const [first, token] = node.kids;
  if (!first || !token) return undefined;
  if (node.kind === "BinaryExpression") {
    const own = { "??": orElse, in: (key: Form, object: Form) => f.call("$contains", object, key) }[
      token.text
    ];
    return [first, infix(token, own), kid(node, -1)];
  }
  if (node.kind !== "UnaryExpression") return undefined;
  const remove = ({ op, args }: Form) =>
    op === "index" ? f.call(f.member(args[0] as Form, "delete"), ...args.slice(1)) : refuse(node);
  const own = {
    typeof: (value: Form) => f.call("$typeof", value),
    void: (value: Form) => f.steps([value, f.NOTHING]),
    "+": (value: Form) => f.call("$number", value),
    delete: remove,
  }[first.text];
  return [own ? prefix(first, own) : unary(first, ONE), token];
}

export const expression = (node: Syntax, context: Context): Form =>
  f.lowered(node, () => grouped(node, split, (part) => f.lowered(part, () => operand(part, context))));

const items = (list: Syntax | undefined, context: Context) =>
  commaParts(list ? inside(list) : []).map(([first, second]) =>
    second ? f.form("spread", expression(second, context)) : expression(first, context),
  );

const isOptional = (node: Syntax): boolean =>
  /^(Member|Call)Expression$/.test(node.kind) && (!!child(node, "?.") || isOptional(kid(node, 0)));

/** Goes on from an object, unless `?.` has found nothing there. */
function access(node: Syntax, context: Context, use: (object: Form) => Form) {
  const object = expression(kid(node, 0), context);
  const guarded = (kept: Form) => f.when(f.binary("==", kept, f.NULL), f.NOTHING, use(kept));
  return isOptional(node) ? f.withValue(object, guarded) : use(object);
}

function called(node: Syntax, context: Context) {
  const callee = kid(node, 0);
  const list = kid(node, -1);
  const method = callee.kind === "MemberExpression" ? child(callee, "PropertyName")?.text : undefined;
  const pattern = method === "split" ? child(list, "RegExp")?.text : undefined;
  if (pattern && /^\/(\\s| |\[ \\n\])\+?\/g?$/.test(pattern))
    return access(callee, context, (text) => f.call("$words", text));
  if (method)
    return access(callee, context, (object) => f.call(f.member(object, method), ...items(list, context)));
  return f.call(expression(callee, context), ...items(list, context));
}

function property(node: Syntax, context: Context) {
  const key = kid(node, 0);
  if (key.text === "...") refuse(node);
  const name =
    key.text === "["
      ? expression(kid(node, 1), context)
      : key.kind === "PropertyDefinition"
        ? f.text(key.text)
        : expression(key, context);
  if (child(node, "ParamList")) return [name, f.lambda(functionOf(node, key.text, context))];
  return [name, node.kids.length > 1 ? valueFor(key, kid(node, -1), context) : f.name(key.text)];
}

function template(node: Syntax, context: Context) {
  const fields = children(node, "Interpolation");
  const [first = f.text(""), ...pieces] = around(node.text.slice(1, -1), fields).map((piece) =>
    f.text(unescaped(piece)),
  );
  return f.call(
    "$concatenate",
    first,
    ...fields.flatMap((field, k) => [expression(kid(field, 1), context), pieces[k] as Form]),
  );
}

function operand(node: Syntax, context: Context): Form {
  const part = (index: number) => expression(kid(node, index), context);
  switch (node.kind) {
    case "VariableName":
      return f.name(node.text);
    case "Number": {
      const value = Number(node.text.replaceAll("_", ""));
      return Number.isNaN(value) || /^0\d/.test(node.text) ? refuse(node) : f.float(value);
    }
    case "String":
      return f.text(unescaped(node.text.slice(1, -1)));
    case "TemplateString":
      return template(node, context);
    case "BooleanLiteral":
      return f.bool(node.text === "true");
    case "null":
    case "this":
      return f.form(node.kind);
    case "ParenthesizedExpression":
      return part(1);
    case "SequenceExpression":
      return f.steps(commaParts(node.kids).map(([one]) => expression(one, context)));
    case "ArrayExpression":
      return /[[,]\s*,/.test(
        inside(node)
          .map(({ text }) => (text === "," ? text : "x"))
          .join(""),
      )
        ? refuse(node)
        : f.call("$list", ...items(node, context));
    case "ObjectExpression":
      return f.call("$record", ...children(node, "Property").flatMap((one) => property(one, context)));
    case "ConditionalExpression":
      return f.when(part(0), part(2), part(4));
    case "AssignmentExpression":
      return assignment(node, context);
    case "PostfixExpression":
      return f.update(kid(node, 1).text.charAt(0), part(0), ONE, true);
    case "MemberExpression": {
      const name = child(node, "PropertyName", "PrivatePropertyName");
      return access(node, context, (object) =>
        name ? f.member(object, name.text) : f.index(object, part(-2)),
      );
    }
    case "CallExpression":
      return called(node, context);
    case "NewExpression":
      return f.call(part(1), ...items(child(node, "ArgList"), context));
    case "ArrowFunction":
    case "FunctionExpression":
      return functionValue(node, "", context);
    default:
      return refuse(node);
  }
}
