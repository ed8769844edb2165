import { html, nothing } from "lit";
import { BANDS } from "./geometry.js";
import { classes, type Drawing, type Scene } from "./scene.js";

/** The font that a figure is drawn for when nothing limits its height. */
const NATURAL_FONT = 20;

/**
 * The box of the drawings. An empty SVG gives it the height that they would like, since a strict
 * content security policy rules out a style attribute.
 */
export function stageOf(
  { n, shows }: Pick<Scene, "n" | "shows">,
  panes: unknown,
  layout?: "pair" | "finished",
) {
  const bands = Object.entries(BANDS).reduce(
    (sum, [name, ems]) => sum + (shows.has(name as Drawing) ? ems : 0),
    0,
  );
  const table = shows.has("table") ? Math.min(n * 2.8 + 1, 18) : 0;
  const tree = shows.has("tree") || shows.has("map") ? Math.min(n * 3.6 + 3, 18) : 0;
  const height = (bands + Math.max(table, tree) + 0.5) * NATURAL_FONT;
  const kind = classes(
    "stage",
    layout,
    shows.has("array") && "slotted",
    tree && (table ? "beside" : "beneath"),
    shows.has("tree") && shows.has("map") && "crowded",
  );
  return shows.size
    ? html`<div class=${kind} part="stage"><svg class="strut" aria-hidden="true" width="1" height=${height}></svg><div class="panes">${panes}</div></div>`
    : nothing;
}

/** The stage, the text beside or below it, and the controls under both. */
export const arrange = (stage: unknown, side: unknown[], controls: unknown) =>
  html`<div class="body">${stage}${side.some(Boolean) ? html`<div class="side">${side.map((part) => part || nothing)}</div>` : nothing}</div>${controls || nothing}`;
