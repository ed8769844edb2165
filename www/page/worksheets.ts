import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, InputError, refusalOf } from "../api/input-error.js";
import { parse } from "../api/rows.js";
import { call } from "../api/wasm.js";
import { clamp } from "../views/scene.js";
import { menu } from "../views/widgets.js";
import type { Params } from "./address.js";
import { randomSeed } from "./row-tools.js";
import type { Page, Section } from "./section.js";
import { answerKey, sheet } from "./sheet.js";

/** The least, the most and the default of each number in the form. */
const FIELDS = { sheets: [1, 60, 6], length: [3, 10, 5], seed: [0, 999_999, 1] } as const;
const PARTS = ["both", "sheets", "key"] as const;

/** Worksheets to print: for one row, or for a seeded set of different rows. */
export class Worksheets implements Section {
  readonly #page: Page;
  #params: Params = {};

  constructor(page: Page) {
    this.#page = page;
  }

  follow({ nums, sheets, length, seed, part }: Params) {
    this.#params = {
      nums,
      sheets,
      length,
      seed: seed ?? (nums === undefined ? `${randomSeed()}` : undefined),
      part,
    };
    // A seed that was drawn here must reach the address, or the key could not be printed later.
    if (this.#params.seed !== seed) this.#page.moved();
  }

  params() {
    return this.#params;
  }

  #set(params: Params) {
    this.follow({ ...this.#params, ...params });
    this.#page.moved();
    this.#page.redraw();
  }

  #number(name: keyof typeof FIELDS) {
    const [least, most, usual] = FIELDS[name];
    const given = Math.floor(Number(this.#params[name] || Number.NaN));
    return clamp(Number.isNaN(given) ? usual : given, least, most);
  }

  #rows(): number[][] | string {
    const { words } = this.#page;
    const { nums } = this.#params;
    if (nums === undefined)
      return call((core) =>
        core.classSet(this.#number("seed"), this.#number("sheets"), this.#number("length")),
      );
    const row = attempt(() => parse(nums));
    if (row instanceof InputError) return words.refusal(refusalOf(row));
    return row.length <= FIELDS.length[1] ? [row] : words.sheets.tooLong(FIELDS.length[1]);
  }

  render() {
    const { words } = this.#page;
    const { sheets } = words;
    const { nums } = this.#params;
    const [rows, part] = [this.#rows(), PARTS.find((part) => part === this.#params.part) ?? "both"];
    const recipe = nums === undefined ? sheets.recipe(this.#number("seed"), this.#number("length")) : "";
    const change = (name: string) => (event: Event) =>
      this.#set({ [name]: (event.target as HTMLInputElement).value });
    const field = (name: keyof typeof FIELDS) =>
      html`<label>${sheets.fields[name]} <input type="number" min=${FIELDS[name][0]} max=${FIELDS[name][1]} .value=${live(`${this.#number(name)}`)} @change=${change(name)}></label>`;
    return html`<div class="sheet-options">
        ${menu(sheets.source, sheets.sources, nums === undefined ? "set" : "row", (source) => this.#set({ nums: source === "row" ? `${(typeof rows === "string" ? [] : rows[0]) ?? ""}` : undefined }))}
        ${nums === undefined ? [field("sheets"), field("length"), field("seed")] : html`<label>${words.editor.row} <input .value=${nums} @change=${change("nums")}></label>`}
        ${menu(sheets.part, sheets.parts, part, (part) => this.#set({ part }))}
        <button class="primary" ?disabled=${typeof rows === "string"} @click=${() => print()}>${sheets.print}</button>
      </div>
      ${
        typeof rows === "string"
          ? html`<p class="notice problem" role="alert">${rows}</p>`
          : html`${part === "key" ? nothing : rows.map((row, k) => sheet(row, k + 1, recipe, words))}${part === "sheets" ? nothing : answerKey(rows, recipe, words)}`
      }`;
  }
}
