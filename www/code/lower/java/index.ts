import { parser } from "@lezer/java";
import type { Form } from "../../../api/code-types.js";
import { type Case, doLoop, each, jump, loop, switchOn } from "../control.js";
import * as f from "../forms.js";
import {
  child,
  children,
  commaParts,
  inside,
  kid,
  parse,
  refuse,
  required,
  SYNTAX,
  type Syntax,
  splitAt,
  Unsupported,
} from "../syntax.js";
import { argumentsOf, expression as expressionWith, initialiser, parametersOf } from "./expressions.js";
import { blankOf, isType, typeOf } from "./types.js";

const expression = (node: Syntax) => expressionWith(node, statement);

const typeIn = (node: Syntax, declarator?: Syntax) =>
  typeOf(node.kids.find(isType) ?? refuse(node), declarator);

function variable(node: Syntax, declarator: Syntax) {
  const given = splitAt(declarator.kids, "=")[1]?.[0];
  const value = f.lowered(declarator, () => {
    const type = typeIn(node, declarator);
    return given ? initialiser(given, type, statement) : blankOf(type);
  });
  return { ...f.declare(required(declarator, "Definition").text, value), line: declarator.line };
}

const variables = (node: Syntax) =>
  f.steps(children(node, "VariableDeclarator").map((one) => variable(node, one)));

function forStatement(node: Syntax, named?: string) {
  const spec = kid(node, 1);
  const body = statement(kid(node, -1));
  if (node.kind === "EnhancedForStatement") {
    const bind = (item: Form) =>
      f.declare(required(spec, "Definition").text, f.convert(blankOf(typeIn(spec, spec)), item));
    return each(expression(kid(spec, -2)), bind, body, named);
  }
  const opening = child(spec, "LocalVariableDeclaration");
  const parts = splitAt(
    inside(spec).filter((part) => part !== opening),
    ";",
  );
  const lowered = parts.map((part) =>
    part.length ? f.steps(commaParts(part).map(([one]) => expression(one))) : undefined,
  );
  const first = opening ? variables(opening) : lowered.shift();
  return f.block([first ?? f.NOTHING, loop(lowered[0] ?? f.bool(true), body, lowered[1], named)]);
}

function switchStatement(node: Syntax) {
  const cases: Case[] = [];
  for (const part of inside(kid(node, 2)).filter(({ text }) => text !== ":")) {
    const label = part.kind === "SwitchLabel" ? part : child(part, "SwitchLabel");
    if (label)
      cases.push({
        node: part,
        values: commaParts(label.kids.slice(1)).map(([one]) => expression(one)),
        body: [],
      });
    if (part !== label)
      cases.at(-1)?.body.push(...(label ? [statement(kid(part, -1)), f.leave("break")] : [statement(part)]));
  }
  return switchOn(expression(kid(node, 1)), cases);
}

function tryStatement(node: Syntax) {
  const resources = children(child(node, "ResourceSpecification") ?? node, "Resource");
  const closing = resources.map((one) => f.call(f.member(f.name(required(one, "Definition").text), "close")));
  const finale = child(node, "FinallyClause");
  if (finale) closing.push(statement(kid(finale, 1)));
  // What closes the block would be skipped by a jump out of it.
  if (closing.length && /\b(return|break|continue)\b/.test(node.text)) refuse(node);
  const tried = children(node, "CatchClause").reduce(
    (body, clause) =>
      f.form(
        { try: required(kid(clause, 1), "CatchType").text.match(/\w+/g) ?? [] },
        body,
        statement(kid(clause, -1)),
      ),
    statement(required(node, "Block")),
  );
  return f.block([...resources.map((one) => variable(one, one)), tried, ...closing]);
}

function method(node: Syntax) {
  const body = child(node, "Block", "ConstructorBody");
  const isConstructor = node.kind === "ConstructorDeclaration";
  const name = isConstructor ? "constructor" : required(node, "Definition").text;
  const returns =
    isConstructor || child(node, "void") ? undefined : f.lowered(node, () => blankOf(typeIn(node, node)));
  const signature = { name, parameters: parametersOf(required(node, "FormalParameters")), returns };
  return body
    ? f.define({ ...signature, body: f.steps(inside(body).map((one) => statement(one))) })
    : f.NOTHING;
}

function memberOf(node: Syntax) {
  if (node.kind === "FieldDeclaration") return variables(node);
  if (/^(Method|Constructor)Declaration$/.test(node.kind)) return method(node);
  return statement(node.kind === "StaticInitializer" ? kid(node, 1) : node);
}

/** Classes come first, since a field's first value may need any of them. */
function classesFirst(nodes: Syntax[]) {
  const isClass = ({ kind }: Syntax) => kind === "ClassDeclaration";
  return [...nodes.filter(isClass).reverse(), ...nodes.filter((node) => !isClass(node))];
}

function classOf(node: Syntax) {
  const base = child(node, "Superclass");
  if (base && !base.text.endsWith("PrintWriter")) refuse(base);
  const [shared, own] = [f.steps([]), f.steps(base ? [f.declare("super", f.NULL)] : [])];
  for (const member of classesFirst(inside(kid(node, -1)))) {
    const isStatic =
      member.kind === "StaticInitializer" || /\bstatic\b/.test(child(member, "Modifiers")?.text ?? "");
    (isStatic ? shared : own).args.push(f.lowered(member, () => memberOf(member)));
  }
  return f.form("class", shared, own);
}

function statement(node: Syntax, named?: string): Form {
  const part = (index: number) => expression(kid(node, index));
  const inner = (index: number) => statement(kid(node, index));
  return f.lowered(node, () => {
    switch (node.kind) {
      case ";":
      case "PackageDeclaration":
      case "ImportDeclaration":
      case "InterfaceDeclaration":
      // Judges run with assertions off.
      case "AssertStatement":
        return f.NOTHING;
      case "ClassDeclaration":
      case "RecordDeclaration":
      case "EnumDeclaration":
        return f.declare(
          required(node, "Definition").text,
          f.lowered(node, () => (node.kind === "ClassDeclaration" ? classOf(node) : refuse(node))),
        );
      case "LocalVariableDeclaration":
        return variables(node);
      case "ExpressionStatement":
        return part(0);
      case "ExplicitConstructorInvocation": {
        const args = argumentsOf(node, statement);
        if (child(node, "this")) return f.call("constructor", ...args);
        return args.length ? f.assign(f.name("super"), f.call("PrintWriter", ...args)) : f.NOTHING;
      }
      case "Block":
        return f.block(inside(node).map((one) => statement(one)));
      case "IfStatement":
        return f.when(part(1), inner(2), child(node, "else") && inner(4));
      case "ForStatement":
      case "EnhancedForStatement":
        return forStatement(node, named);
      case "WhileStatement":
        return loop(part(1), inner(2), f.NOTHING, named);
      case "DoStatement":
        return doLoop(inner(1), part(3), named);
      case "SwitchStatement":
        return switchStatement(node);
      case "LabeledStatement":
        return f.label(`break ${kid(node, 0).text}`, statement(kid(node, -1), kid(node, 0).text));
      case "BreakStatement":
      case "ContinueStatement":
        return jump(node);
      case "ReturnStatement":
        return f.leave("return", node.kids.length > 2 ? part(1) : f.NOTHING);
      case "ThrowStatement":
        return f.call("$throw", f.text(node.text.match(/\w*(Exception|Error)/)?.[0] ?? "Exception"));
      case "TryStatement":
      case "TryWithResourcesStatement":
        return tryStatement(node);
      default:
        return refuse(node);
    }
  });
}

/** The grammar reserves words that only a module's declaration does. */
const parsed = (source: string) =>
  parse(
    parser,
    source,
    source.replace(/\b(to|with|uses|opens|exports|requires|provides|transitive)\b/g, (word) =>
      "x".repeat(word.length),
    ),
  );

export function lowerJava(source: string): Form[] {
  const whole = parsed(source);
  // Methods are often pasted without their class.
  const tree =
    child(whole, "ClassDeclaration") && !whole.error ? whole : parsed(`class Solution { ${source}\n}`);
  if (tree.error)
    throw new Unsupported(SYNTAX, child(whole, "ClassDeclaration") ? (whole.error ?? 1) : tree.error);
  return classesFirst(tree.kids).map((node) => statement(node));
}
