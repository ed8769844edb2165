import { html, nothing } from "lit";
import type { PredictTheWinner } from "../../element.js";
import { type Watching, watchingOf } from "../../figure/state/showing.js";
import { type State, settingsOf } from "../../figure/state/state.js";
import { speedOf } from "../../figure/watch/playback.js";
import { PAGE_WORDS, type PageWords } from "../common/words.js";
import { inStudio, MOST_GIF_STEPS, PICTURE_WIDTH, toGif, toPng, toSvg } from "./pictures.js";
import { LONGEST_TABLE, TABLE_FORMATS, tableRows } from "./table-text.js";

interface Dialog {
  /** A copy of the preview to draw from. */
  model(): PredictTheWinner;
  save(name: string, content: string | Blob): void;
  redraw(): void;
}

const nameOf = (state: State, ending: string) =>
  `predict-the-winner-${state.attributes.formula ? "lab" : settingsOf(state).method}.${ending}`;

/** The part of the share dialog that makes files for places where scripts are not allowed. */
export class Exports {
  readonly #dialog: Dialog;
  #steps: { from: number; to: number };
  #filming?: { done: number; abort: AbortController };

  constructor(state: State, dialog: Dialog) {
    this.#dialog = dialog;
    const { first = 0, last = 0, step = 0 } = watchingOf(state) ?? {};
    const from = first || last < MOST_GIF_STEPS ? first : step;
    this.#steps = { from, to: Math.min(last, from + MOST_GIF_STEPS - 1) };
  }

  cancel() {
    this.#filming?.abort.abort();
  }

  async #film(state: State, watching: Watching) {
    const { model, save, redraw } = this.#dialog;
    const filming = { done: 0, abort: new AbortController() };
    const { signal } = filming.abort;
    const progress = (done: number) => {
      filming.done = done;
      redraw();
    };
    this.#filming = filming;
    progress(0);
    try {
      const options = { ...this.#steps, speed: speedOf(state, watching), signal, progress };
      save(nameOf(state, "gif"), await inStudio(model(), (figure) => toGif(figure, options)));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#filming = undefined;
      redraw();
    }
  }

  #tables(state: State, { run, row, about }: Watching, words: PageWords) {
    const n = row.nums.length;
    if (n > LONGEST_TABLE) return html`<small>${words.share.tableLimit(LONGEST_TABLE)}</small>`;
    if (!about.views.some((view) => view === "table" || view === "tree"))
      return html`<small>${words.share.noTable}</small>`;
    const kind = state.attributes.formula ? "formula" : settingsOf(state).method;
    return Object.entries(TABLE_FORMATS).map(([format, { ending, write, english }]) => {
      const title = (english ? PAGE_WORDS.en : words).share.tableTitles[kind];
      return html`<button @click=${() => this.#dialog.save(nameOf(state, ending), write(tableRows(run.table(), n), title))}>${format}</button>`;
    });
  }

  render(state: State, words: PageWords) {
    const watching = watchingOf(state);
    if (!watching) return nothing;
    const { share } = words;
    const { model, save, redraw } = this.#dialog;
    const { stepCount } = watching.run;
    const { from, to } = this.#steps;
    const filming = this.#filming;
    const fits =
      [from, to].every(Number.isInteger) &&
      from >= 0 &&
      from <= to &&
      to < Math.min(stepCount, from + MOST_GIF_STEPS);
    const picture = (ending: string, make: (figure: PredictTheWinner) => Blob | Promise<Blob>) =>
      html`<button @click=${async () => save(nameOf(state, ending), await inStudio(model(), make))}>${ending.toUpperCase()}</button>`;
    const field = (name: "from" | "to") =>
      html`<input type="number" aria-label=${share[name]} min="0" max=${stepCount - 1} value=${this.#steps[name]} ?disabled=${!!filming}
        @input=${(event: Event) => {
          this.#steps = { ...this.#steps, [name]: (event.target as HTMLInputElement).valueAsNumber };
          redraw();
        }}>`;
    return html`<h3>${share.noScripts}</h3>
      <p class="offer"><span>${share.thisStep}</span>${picture("svg", toSvg)}${picture("png", toPng)}</p>
      <p class="offer"><span>${share.steps}</span>${field("from")}–${field("to")}
        <button ?disabled=${!fits} @click=${() => (filming ? this.cancel() : this.#film(state, watching))}>${filming ? share.cancel : "GIF"}</button>
        ${filming ? html`<progress aria-label="GIF" max=${to - from + 1} value=${filming.done}></progress>` : nothing}
      </p>
      <small class=${fits ? "" : "problem"}>${share.gifLimit(MOST_GIF_STEPS, PICTURE_WIDTH, stepCount - 1)}</small>
      <p class="offer"><span>${share.table}</span>${this.#tables(state, watching, words)}</p>`;
  }
}
