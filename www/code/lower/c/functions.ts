import type { Form, FunctionForm, ParameterForm } from "../../../api/code-types.js";
import * as f from "../forms.js";
import { child, commaParts, inside, refuse, SYNTAX, type Syntax, splitAt, Unsupported } from "../syntax.js";
import { ANY, baseOf, type Context, declared, isDeclarator, type Type } from "./types.js";

function parameterOf(node: Syntax, context: Context): ParameterForm {
  if (!/^(Optional)?ParameterDeclaration$/.test(node.kind)) refuse(node);
  const [head = [], [given] = []] = splitAt(node.kids, "=");
  const { type, name } = declared(baseOf(node, context), head.find(isDeclarator), context);
  // A number that cannot be changed may as well be a copy, in the parameter's own type.
  const isCopy =
    !type.isReference || (type.sort === "plain" && !node.text.includes("[") && !!child(node, "const"));
  const decays = isCopy && /\]$/.test(head.at(-1)?.text ?? "") && type.like.args[1];
  return {
    name: name?.text ?? f.hidden(),
    passing: isCopy ? "value" : "reference",
    like: decays ? f.call("$pointer", decays) : type.like,
    default: given && context.expression(given, context),
  };
}

/** Within its body, a template's type is that of the first parameter which has it. */
function withTemplates(list: Syntax[], parameters: ParameterForm[], context: Context): Context {
  const types = new Map(context.types);
  for (const [name, type] of context.types) {
    if (type !== ANY) continue;
    const own =
      parameters[
        list.findIndex(({ text }) => text.replace(/^const | &/g, "").match(/^(\w+) \w+$/)?.[1] === name)
      ];
    const like: Form = own ? f.form("type-of", f.name(own.name)) : f.form({ unsupported: name });
    types.set(name, { like, sort: "other" });
  }
  return { ...context, types };
}

/** `declarator` has the parameters, and perhaps a return type after them. */
export function functionOf(
  name: string,
  declarator: Syntax,
  returned: Type | undefined,
  body: Syntax,
  context: Context,
  opening: Form[] = [],
): FunctionForm {
  const list = commaParts(inside(child(declarator, "ParameterList") ?? { ...declarator, kids: [] }))
    .map(([one]) => one)
    .filter(({ text }) => text !== "void");
  const parameters = list.map((one) => parameterOf(one, context));
  const trailing = child(declarator, "TrailingReturnType");
  const type = trailing
    ? declared(baseOf(trailing, context), trailing.kids.find(isDeclarator), context).type
    : returned;
  const inner = withTemplates(list, parameters, context);
  const lowered = f.lowered(body, () => {
    if (body.error) throw new Unsupported(SYNTAX, body.error);
    if (type?.isReference) refuse({ ...declarator, text: `& ${name}(…)` });
    return f.steps([...opening, ...inside(body).map((one) => context.statement(one, inner))]);
  });
  const isDeduced = type?.like === ANY.like;
  return { name, parameters, returns: isDeduced ? undefined : type?.like, body: lowered };
}
