import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../locales/index.js";

export interface Editing {
  text: string;
  /** The length of a row that is too long to put in the field. */
  hiddenLength?: number;
  invalid: boolean;
  type(text: string): void;
  finishTyping(): void;
  submit(text: string): void;
}

/** Longer text makes a text field slow to lay out. */
export const LONGEST_FIELD_TEXT = 200_000;

export function editor(editing: Editing, { editor: words }: Words) {
  const field = (event: Event) => event.target as HTMLTextAreaElement;
  const keydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    editing.finishTyping();
    if (!editing.invalid) field(event).closest<HTMLElement>(".figure")?.focus({ preventScroll: true });
  };
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_FIELD_TEXT) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = field(event);
    editing.submit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };

  // A textarea, because an input would join the lines of a pasted column.
  return html`<div class="editor" part="editor">
    <label for="row">${words.row}</label>
    <textarea id="row" rows="1" wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off" enterkeyhint="go"
      aria-invalid=${editing.invalid} aria-describedby="message" placeholder=${editing.hiddenLength ? words.hidden(editing.hiddenLength) : ""}
      .value=${live(editing.text)} @input=${(event: Event) => editing.type(field(event).value)} @blur=${() => editing.finishTyping()} @keydown=${keydown} @paste=${paste}></textarea>
    <slot name="tools"></slot>
  </div>`;
}
