import { html, nothing } from "lit";
import { type InputError, refusalOf } from "../api/input-error.js";
import type { Words } from "../locales/index.js";
import type { RowInput } from "./row-input.js";

/** The line under the row: what went wrong, or what was set aside, or else the rules. */
export function message(
  input: RowInput,
  problem: InputError | "no-wasm" | undefined,
  withRules: boolean,
  words: Words,
) {
  const shown = input.problem ?? problem;
  const { editor } = words;
  if (input.busy)
    return html`<p class="message" id="message" role="status">${editor.reading} <progress aria-label=${editor.reading}></progress></p>`;
  if (!shown) {
    const notes = input.notes.map(editor.note).join(" ");
    return withRules || notes
      ? html`<p class="message" id="message" role="status">${notes ? html`<mark>${notes}</mark>` : editor.rules}</p>`
      : nothing;
  }
  const code = typeof shown === "string" ? shown : shown.code;
  const text =
    shown === "no-wasm"
      ? words.problems.noWasm
      : shown === "unreadable"
        ? editor.unreadable
        : words.refusal(refusalOf(shown));
  const reading = (countFirst: boolean, name: string) =>
    html`<button @click=${() => input.settle(countFirst)}>${name}</button>`;
  return html`<p class="message problem" id="message" part="error" role="alert">${text}
    ${code === "count-ambiguous" ? reading(true, editor.asCount) : nothing}
    ${code === "count-ambiguous" || code === "count-mismatch" ? reading(false, editor.asValue) : nothing}
  </p>`;
}
