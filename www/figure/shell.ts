import { html, nothing, type ReactiveElement } from "lit";
import { WORDS, type Words } from "../locales/index.js";
import { editor } from "../views/editor.js";
import { classes } from "../views/scene.js";
import { keepTyping } from "./keys.js";
import { message } from "./message.js";
import type { FigureState } from "./state.js";

/** A click on a drawing gives the keys to the figure, and not to the drawing's own cursor. */
function claimKeys(event: MouseEvent) {
  if (!(event.target as Element).closest(":not(.map) > .drawing")) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** The outermost box, once the shell is drawn. */
export const frameOf = (host: ReactiveElement) => host.renderRoot.querySelector(".frame");

/** What every mode has around it: the row's field, messages, and a slot for the page's choices. */
export function shell(
  { input, problem }: FigureState,
  body: unknown,
  { editable, rules, dark }: Record<"editable" | "rules" | "dark", boolean>,
  words: Words,
) {
  return html`<div class="frame"><div class=${classes("figure themed", dark && "dark", editable && "editable")} part="figure" role="group" tabindex="0"
    lang=${words === WORDS.zh ? "zh-Hans" : "en"} aria-label=${words.controls.figure}
    @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping} @mousedown=${claimKeys}>
    <div class="head">
      <div class="entry">${editable && problem !== "no-wasm" ? editor(input, words) : nothing}${message(input, problem, editable && rules, words)}</div>
      <slot name="methods"></slot>
    </div>
    ${body}
  </div></div>`;
}
