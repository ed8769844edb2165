// Brings an SVG in line with a scene, touching only the marks that have changed.

import type { Member, Shape, Target } from "../scene/marks.js";

const SVG = "http://www.w3.org/2000/svg";

type Attributes = Shape["attributes"];

/** An element, and what it was last made to show. */
export interface Drawn {
  node: SVGElement;
  member?: Member;
  children?: Map<string, Drawn>;
}

const shown = new WeakMap<Node, Drawn>();

export const make = (tag: string) => document.createElementNS(SVG, tag) as SVGElement;

/** What a press on this element means. */
export function targetOf(element: EventTarget | null): Target | undefined {
  const member = shown.get((element as Element).closest("g") as Node)?.member;
  return member && "target" in member ? member.target : undefined;
}

const NONE: Attributes = {};

/** Each of these functions returns whether it changed anything. */
function setAttributes(node: Element, before = NONE, after = NONE) {
  let changed = false;
  for (const name in after) {
    const value = after[name];
    if (value === before[name]) continue;
    if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, `${value}`);
    changed = true;
  }
  for (const name in before) if (!(name in after)) node.removeAttribute(name);
  return changed;
}

function patchShapes(parent: Element, before: Shape[], after: Shape[]) {
  let changed = before.length > after.length;
  for (let k = before.length; k > after.length; k--) parent.lastChild?.remove();
  after.forEach((shape, k) => {
    const old = before[k]?.tag === shape.tag ? before[k] : undefined;
    if (old === shape) return;
    let node = parent.children[k];
    if (!node || !old) {
      const made = make(shape.tag);
      if (node) node.replaceWith(made);
      else parent.append(made);
      node = made;
    }
    if (shape.text !== old?.text) node.textContent = shape.text ?? "";
    changed = setAttributes(node, old?.attributes, shape.attributes) || shape.text !== old?.text || changed;
  });
  return changed;
}

function patchMember(drawn: Drawn, member: Member): boolean {
  const { node, member: before } = drawn;
  drawn.member = member;
  setAttributes(node, before?.access, member.access);
  if ("members" in member) return patch(drawn, member.members);
  const old = before && "shapes" in before ? before : undefined;
  const [x, y] = member.at;
  const moved = x !== old?.at[0] || y !== old.at[1];
  if (moved) node.setAttribute("transform", `translate(${x} ${y})`);
  if (member.kind !== old?.kind) node.setAttribute("class", member.kind);
  return patchShapes(node, old?.shapes ?? [], member.shapes) || moved || member.kind !== old?.kind;
}

export function patch(parent: Drawn, members: Member[]) {
  const before = parent.children ?? new Map<string, Drawn>();
  const children = new Map<string, Drawn>();
  let changed = false;
  for (const member of members) {
    const drawn = before.get(member.key) ?? { node: make("g") };
    if (!drawn.member) shown.set(drawn.node, drawn);
    changed = patchMember(drawn, member) || changed;
    children.set(member.key, drawn);
  }
  for (const [key, { node }] of before) {
    if (children.has(key)) continue;
    node.remove();
    changed = true;
  }
  let next = parent.node.firstChild;
  for (const { node } of children.values()) {
    if (node === next) next = node.nextSibling;
    else parent.node.insertBefore(node, next);
  }
  parent.children = children;
  return changed;
}
