import { html } from "lit";
import { live } from "lit/directives/live.js";
import { list } from "../locales/format.js";
import type { Words } from "../locales/index.js";

export interface Editing {
  text: string;
  /** The length of a row that is too long to put in the field. */
  hiddenLength?: number;
  invalid: boolean;
  type(text: string): void;
  submit(text: string): void;
  open(file: File): void;
  use(row: ArrayLike<number>): void;
  useRandom(length: number): void;
}

export const EXAMPLES = {
  greedy: [1, 5, 233, 7],
  loses: [1, 5, 2],
  peak: [5, 200, 1, 3, 6],
  close: [0, 0, 7, 6, 5, 6, 1],
  tie: [2, 4, 2],
  negative: [-3, 8, -5, -9, 4, 1],
};
const RANDOM_LENGTHS = [8, 20, 10_000];

/** Longer text makes a text field slow to lay out. */
export const LONGEST_FIELD_TEXT = 200_000;

export function editor(editing: Editing, { editor: words }: Words) {
  const field = (event: Event) => event.target as HTMLTextAreaElement;
  const keydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!editing.hiddenLength) editing.submit(field(event).value);
  };
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_FIELD_TEXT) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = field(event);
    editing.submit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  const pickExample = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const example = EXAMPLES[select.value as keyof typeof EXAMPLES];
    if (example) editing.use(example);
    else editing.useRandom(Number(select.value));
    select.value = "";
  };
  const pickFile = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) editing.open(input.files[0]);
    input.value = "";
  };

  // A textarea, because an input would join the lines of a pasted column.
  return html`<div class="editor" part="editor">
    <label for="row">${words.row}</label>
    <textarea id="row" rows="1" wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off" enterkeyhint="go"
      aria-invalid=${editing.invalid} aria-describedby="message" placeholder=${editing.hiddenLength ? words.hidden(editing.hiddenLength) : ""}
      .value=${live(editing.text)} @input=${(event: Event) => editing.type(field(event).value)} @keydown=${keydown} @paste=${paste}></textarea>
    <select aria-label=${words.examples} @change=${pickExample}>
      <option value="" hidden>${words.examples}</option>
      ${Object.entries(EXAMPLES).map(([name, row]) => html`<option value=${name}>${words.exampleNames[name as keyof typeof EXAMPLES]}: ${list(row)}</option>`)}
      ${RANDOM_LENGTHS.map((length) => html`<option value=${length}>${words.random(length)}</option>`)}
    </select>
    <label class="button">${words.open}<input type="file" class="unseen" @change=${pickFile}></label>
  </div>`;
}
