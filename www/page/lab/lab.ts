import { html } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, InputError } from "../../api/input-error.js";
import { checkRecurrence, withRecurrence } from "../../api/lab.js";
import type { Check } from "../../api/types.js";
import { PredictTheWinner } from "../../element.js";
import { menu } from "../../views/widgets.js";
import type { Params } from "../address.js";
import { readInWorker } from "../reader.js";
import { type LinkFault, linkNotice, rowFromLink, rowToLink } from "../row-link.js";
import type { Page, Section } from "../section.js";
import { finding } from "./finding.js";
import { labRun } from "./lab-run.js";
import { type Form, PRESETS, STANDARD } from "./presets.js";

/** A student's recurrence, checked as it is typed and run in the usual figure. */
export class Lab implements Section {
  readonly figure = new PredictTheWinner();
  readonly #page: Page;
  #form = STANDARD;
  #preset = "";
  #result?: InputError | Check;
  #linkFault?: LinkFault;
  /** The row to come back to once a counterexample has been dealt with. */
  #ownRow?: PredictTheWinner["nums"];

  #shownRow?: PredictTheWinner["nums"];

  constructor(page: Page) {
    this.#page = page;
    const { figure } = this;
    Object.assign(figure, { editable: true, backgroundReader: readInWorker });
    figure.addEventListener("stepchange", () => page.moved());
    figure.addEventListener("viewchange", ({ detail }) => {
      if (detail.nums) this.#ownRow = this.#shownRow = detail.nums;
      page.moved();
    });
  }

  follow(params: Params) {
    const { nums, fault } = rowFromLink(params);
    const given = Object.entries(STANDARD).map(([name, usual]) => [name, params[name] ?? usual]);
    [this.#ownRow, this.#linkFault, this.#preset] = [nums, fault, ""];
    this.#run(Object.fromEntries(given));
    if (nums) this.#show(nums, params.step);
  }

  params(): Params {
    const { row, frame, custom } = this.figure;
    return { ...this.#form, ...rowToLink(row), step: custom && frame && `${frame.step}` };
  }

  /** A form with an error in it leaves the last good run up. */
  #run(form: Form) {
    this.#form = form;
    const recurrence = { ...form, meaning: form.meaning === "none" ? undefined : form.meaning };
    this.#result = attempt(() =>
      recurrence.meaning ? checkRecurrence(recurrence) : withRecurrence(recurrence, () => undefined),
    );
    if (this.#result instanceof InputError) return;
    this.figure.custom = labRun(recurrence, () => this.#page.words);
    this.#showFinding();
  }

  #showFinding() {
    const check = this.#result instanceof InputError ? undefined : this.#result;
    this.#show(check?.counterexample ?? this.#ownRow, check?.failure?.step);
  }

  /** Setting the same row again would wipe whatever the student has half typed there. */
  #show(nums: PredictTheWinner["nums"], step?: number | string) {
    if (nums !== this.#shownRow) this.figure.nums = this.#shownRow = nums;
    this.figure.step = step;
  }

  #change(change: Partial<Form>, newPlace?: boolean) {
    this.#run({ ...this.#form, ...change });
    this.#page.moved(newPlace);
    this.#page.redraw();
  }

  #presets() {
    const { lab } = this.#page.words;
    const pick = (event: Event) => {
      this.#preset = (event.target as HTMLSelectElement).value;
      const { row, ...form } = Object.assign({}, ...Object.values(PRESETS))[this.#preset];
      this.#ownRow = row ?? this.#ownRow;
      this.#change({ ...STANDARD, ...form }, true);
    };
    const option = (name: string) =>
      html`<option value=${name} .selected=${live(name === this.#preset)}>${lab.presets[name as keyof typeof lab.presets]}</option>`;
    const group = ([name, presets]: [string, object]) =>
      html`<optgroup label=${lab.groups[name as keyof typeof PRESETS]}>${Object.keys(presets).map(option)}</optgroup>`;
    return html`<select aria-label=${lab.start} @change=${pick}><option value="" hidden .selected=${live(!this.#preset)}>${lab.start}…</option>${Object.entries(PRESETS).map(group)}</select>`;
  }

  render() {
    const { words } = this.#page;
    const [{ lab }, form, result] = [words, this.#form, this.#result];
    const faulty =
      result instanceof InputError && "field" in result.details ? result.details.field : undefined;
    const field = (name: "base" | "recurrence", cell: string) =>
      html`<label class=${name}><code>${cell} =</code><textarea rows="1" aria-label="${lab[name]}: ${cell} =" aria-describedby="finding" aria-invalid=${name === faulty} spellcheck="false" autocomplete="off" autocapitalize="off"
        .value=${live(form[name])} @input=${(event: Event) => this.#change({ [name]: (event.target as HTMLTextAreaElement).value })}></textarea></label>`;
    return html`${linkNotice(this.#linkFault, words)}
      <div class="lab">
        ${this.#presets()}${field("base", "dp[i][i]")}
        ${menu(lab.order, lab.orders, form.order, (order) => this.#change({ order }))}
        ${menu(lab.meaning, lab.meanings, form.meaning, (meaning) => this.#change({ meaning }))}
        ${field("recurrence", "dp[i][j]")}
        <small>${lab.language}</small>
        ${finding(result, form, () => this.#showFinding(), words)}
      </div>
      ${this.figure.custom && this.figure}`;
  }
}
