import { html, nothing, svg } from "lit";
import type { Tree, TreeNode } from "../api/types.js";
import { dp, many, num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import { badge, label, PLAYER_NUMBERS, type Point, path, plate } from "./marks.js";
import { type Box, clamp, classes, sameRange } from "./scene.js";
import { layOut, NODE_HEIGHT } from "./tree-layout.js";

export interface TreeScene {
  tree: Tree;
  step: number;
  n: number;
  digits: number;
  /** Whether a repeated call is answered from a table. */
  remembers: boolean;
  /** Whether the whole tree is in view at every step. */
  steady: boolean;
  pointed?: TreeNode;
  point(node?: TreeNode): void;
  activate(node: TreeNode): void;
  showCallers(): void;
}

const name = ({ i, j }: TreeNode) => `f(${i},${j})`;

const stackOf = ({ tree, step }: TreeScene) =>
  tree.nodes.filter((node) => node.start <= step && step <= node.end);

export function callTree(scene: TreeScene, box: Box, words: Words) {
  const {
    tree: { nodes },
    step,
    pointed,
  } = scene;
  const { points, levels, font, nodeWidth, width, height } = layOut(
    nodes,
    box,
    scene.digits,
    scene.n,
    scene.steady,
  );
  const stack = stackOf(scene);
  const half = (NODE_HEIGHT * font) / 2;
  const pointOf = (index = 0): Point => points[index] ?? [0, 0];
  const state = (node: TreeNode) =>
    node.start > step ? "waiting" : stack.includes(node) ? "running" : "filled";

  const edge = (node: TreeNode, index: number) => {
    if (!node.side) return nothing;
    const [[x0, y0], [x1, y1]] = [pointOf(node.parent), pointOf(index)];
    const middle = (y0 + y1) / 2;
    return path(
      `M${x0} ${y0 + half}C${x0} ${middle} ${x1} ${middle} ${x1} ${y1 - half}`,
      classes("edge", node.side, state(node), node.kept && "kept"),
    );
  };

  const call = (node: TreeNode, index: number) => {
    const [x, y] = pointOf(index);
    const repeated = node.again && node.start <= step;
    const hit = repeated && scene.remembers;
    const { drawings, players } = words;
    const facts = [
      `${name(node)}${node.value === undefined ? "" : ` = ${num(node.value)}`}`,
      players[node.player],
      repeated && (hit ? drawings.stored : drawings.repeat),
      node.folded && drawings.folded(node.folded),
    ];
    const kind = classes(
      "cell call",
      state(node),
      repeated && (hit ? "hit" : "again"),
      node === stack.at(-1) && "current",
      sameRange(pointed, node) && "twin",
      node.start === pointed?.start && "cursor",
    );
    const below = (ems: number): Point => [x, y + half + ems * font];
    return svg`<g @click=${() => scene.activate(node)}><g role="treeitem" id="call-${node.start}" class=${kind} aria-level=${(levels[index] ?? 0) + 1}
      aria-selected=${node === stack.at(-1)} aria-expanded=${node.start < node.end ? !node.folded : nothing} aria-label=${facts.filter(Boolean).join(", ")}
      @pointerenter=${() => scene.point(node)} @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && scene.point()}>
      ${plate([x, y], nodeWidth, half * 2, font / 3)}
      ${label(name(node), [x, y - font * 0.6], font * 0.74, classes("index", node.start <= step && node.player))}
      ${node.value === undefined ? nothing : label(num(node.value), [x, y + font * 0.5], font, "", nodeWidth - 3)}
      </g><g aria-hidden="true">
      ${!stack.includes(node) ? nothing : badge(PLAYER_NUMBERS[node.player], [x - nodeWidth / 2 + font * 0.1, y - half], font * 0.72, node.player)}
      ${repeated && !nodes[node.parent ?? -1]?.again ? badge(hit ? "✓" : "↻", [x + nodeWidth / 2 - font * 0.3, y - half], font * 0.72, hit ? "hit" : "again") : nothing}
      ${hit && node === stack.at(-1) ? label(`→ ${dp(node)}`, below(0.7), font * 0.75, "pointer") : nothing}
      ${node.folded ? svg`${path(`M${below(0.15)}l${font * 0.7} ${font * 0.8}h${-font * 1.4}z`, "fold")}${label(`+${many(node.folded)}`, below(1.6), font * 0.8, "index")}` : nothing}
    </g></g>`;
  };

  const keydown = (event: KeyboardEvent) => {
    const at = nodes.findIndex((node) => node.start === pointed?.start);
    const next = {
      ArrowDown: at + 1,
      ArrowRight: at + 1,
      ArrowUp: at - 1,
      ArrowLeft: nodes[at]?.parent ?? 0,
    }[event.key];
    const node = nodes[clamp(next ?? at, 0, nodes.length - 1)];
    if (!node || (next === undefined && event.key !== "Enter")) return;
    if (next === undefined) scene.activate(node);
    else scene.point(node);
    event.preventDefault();
    event.stopPropagation();
  };
  // Touch and wheels scroll by themselves; a mouse drags.
  const drag = ({ buttons, pointerType, currentTarget, movementX, movementY }: PointerEvent) =>
    buttons === 1 && pointerType === "mouse" && (currentTarget as Element).scrollBy(-movementX, -movementY);
  const cursor = nodes.find((node) => node.start === pointed?.start);

  return html`<div class="scroller" role="tree" part="tree" tabindex="0" aria-label=${words.drawings.tree}
    aria-activedescendant=${cursor ? `call-${cursor.start}` : nothing}
    @keydown=${keydown} @focus=${() => scene.point(stack.at(-1) ?? nodes[0])} @blur=${() => scene.point()} @pointermove=${drag}>
    <svg class="drawing pressable" role="none" width=${width} height=${height} viewBox="0 0 ${width} ${height}" stroke-width=${Math.max(1.2, font / 14)}>
      <g aria-hidden="true">${nodes.map(edge)}</g>${nodes.map(call)}
    </svg>
  </div>`;
}

export function callStack(scene: TreeScene, words: Words) {
  const [{ above }, stack] = [scene.tree, stackOf(scene)];
  return html`<div class="call-stack" role="group" aria-label=${words.drawings.callStack}>
    <span>${stack.length ? words.drawings.callStack : ""}</span>
    ${above ? html`<button @click=${scene.showCallers}>${words.drawings.callersAbove(above)}</button>` : nothing}
    <div><ol>${stack.map((node) => html`<li class=${node.player}>${name(node)}</li>`)}</ol></div>
  </div>`;
}
