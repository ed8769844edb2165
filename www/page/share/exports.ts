import { html, nothing } from "lit";
import { aboutMethod } from "../../api/catalogue.js";
import { openRun } from "../../api/run.js";
import type { PredictTheWinner } from "../../element.js";
import { PAGE_WORDS, type PageWords } from "../words.js";
import { download } from "./download.js";
import { inStudio, MOST_GIF_STEPS, PICTURE_WIDTH, toGif, toPng, toSvg } from "./pictures.js";
import { LONGEST_TABLE, TABLE_FORMATS, tableRows } from "./table-text.js";

/** The part of the share dialog that makes files for places where scripts are not allowed. */
export class Exports {
  readonly #preview: PredictTheWinner;
  readonly #model: () => PredictTheWinner;
  readonly #redraw: () => void;
  #from: number;
  #to: number;
  #filming?: { done: number; abort: AbortController };

  /** `model` makes a copy of the preview to draw from. */
  constructor(preview: PredictTheWinner, model: () => PredictTheWinner, redraw: () => void) {
    this.#preview = preview;
    this.#model = model;
    this.#redraw = redraw;
    const last = Math.min(preview.to ?? Number.POSITIVE_INFINITY, preview.stepCount - 1);
    this.#from = preview.from ?? (last < MOST_GIF_STEPS ? 0 : preview.step);
    this.#to = Math.min(last, this.#from + MOST_GIF_STEPS - 1);
  }

  cancel() {
    this.#filming?.abort.abort();
  }

  #name(ending: string) {
    return `predict-the-winner-${this.#preview.settings.method}.${ending}`;
  }

  async #film() {
    const filming = { done: 0, abort: new AbortController() };
    const { signal } = filming.abort;
    const progress = (done: number) => {
      filming.done = done;
      this.#redraw();
    };
    this.#filming = filming;
    progress(0);
    try {
      download(
        this.#name("gif"),
        await inStudio(this.#model(), (figure) =>
          toGif(figure, { from: this.#from, to: this.#to, signal, progress }),
        ),
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#filming = undefined;
      this.#redraw();
    }
  }

  #table(row: Float64Array, format: keyof typeof TABLE_FORMATS, words: PageWords) {
    const [{ custom }, { method }] = [this.#preview, this.#preview.settings];
    const run = custom?.open(row) ?? openRun(row, method);
    const { ending, write, english } = TABLE_FORMATS[format];
    const title = (english ? PAGE_WORDS.en : words).share.tableTitles[custom ? "formula" : method];
    download(this.#name(ending), write(tableRows(run.handle.table(), row.length), title));
    run.release();
  }

  render(words: PageWords) {
    const { share } = words;
    const { row, stepCount } = this.#preview;
    if (!row || !stepCount) return nothing;
    const [from, to, filming] = [this.#from, this.#to, this.#filming];
    const fits =
      Number.isInteger(from) &&
      Number.isInteger(to) &&
      from >= 0 &&
      from <= to &&
      to < Math.min(stepCount, from + MOST_GIF_STEPS);
    const picture = (ending: string, make: (figure: PredictTheWinner) => Blob | Promise<Blob>) =>
      html`<button @click=${async () => download(this.#name(ending), await inStudio(this.#model(), make))}>${ending.toUpperCase()}</button>`;
    const field = (name: string, value: number, set: (value: number) => void) =>
      html`<input type="number" aria-label=${name} min="0" max=${stepCount - 1} value=${value} ?disabled=${!!filming}
        @input=${(event: Event) => {
          set((event.target as HTMLInputElement).valueAsNumber);
          this.#redraw();
        }}>`;
    const formats = Object.keys(TABLE_FORMATS) as (keyof typeof TABLE_FORMATS)[];
    return html`<h3>${share.noScripts}</h3>
      <p class="offer"><span>${share.thisStep}</span>${picture("svg", toSvg)}${picture("png", toPng)}</p>
      <p class="offer"><span>${share.steps}</span>
        ${field(share.from, from, (value) => {
          this.#from = value;
        })}–${field(share.to, to, (value) => {
          this.#to = value;
        })}
        <button ?disabled=${!fits} @click=${() => (filming ? this.cancel() : this.#film())}>${filming ? share.cancel : "GIF"}</button>
        ${filming ? html`<progress aria-label="GIF" max=${to - from + 1} value=${filming.done}></progress>` : nothing}
      </p>
      <small class=${fits ? "" : "problem"}>${share.gifLimit(MOST_GIF_STEPS, PICTURE_WIDTH, stepCount - 1)}</small>
      <p class="offer"><span>${share.table}</span>
        ${!aboutMethod(this.#preview.settings.method).views.some((view) => view !== "stack") ? html`<small>${share.noTable}</small>` : row.length > LONGEST_TABLE ? html`<small>${share.tableLimit(LONGEST_TABLE)}</small>` : formats.map((format) => html`<button @click=${() => this.#table(row, format, words)}>${format}</button>`)}
      </p>`;
  }
}
