import { html, nothing, render } from "lit";
import { catalogue, methodInfo } from "../api/catalogue.js";
import type { Method } from "../api/types.js";
import { PredictTheWinner } from "../element.js";
import type { Mode } from "../figure/settings.js";
import { menu } from "../views/widgets.js";
import type { Params } from "./address.js";
import { type Challenge, challengeButtons, challengeNotice, isChallenge, startingRow } from "./challenges.js";
import { comparison } from "./comparison.js";
import { openDialog } from "./dialog.js";
import { journey } from "./journey.js";
import { readInWorker } from "./reader.js";
import { type LinkFault, linkLimit, linkNotice, rowFromLink, rowToLink } from "./row-link.js";
import { rowTools } from "./row-tools.js";
import type { Page, Section } from "./section.js";

const ALL_PANELS = "coins table array tree stack caption controls code cost";
const KEPT = ["mode", "from", "to", "code", "speed", "theme"] as const;
const FLAGS = ["autoplay", "loop"] as const;

/** The page's main figure, with the address for its attributes and the page's tools in its slots. */
export class Explorer implements Section {
  readonly figure = new PredictTheWinner();
  readonly #page: Page;
  #fault?: LinkFault;
  #panels?: string;
  #challenge?: Challenge;
  /** Whether the figure stands alone, as in an iframe. */
  #bare = false;
  #row?: Float64Array;
  /** A linked row that was refused. It stays in the address, where it can be corrected. */
  #refused?: string;
  /** The last row that was too long for the address, so that Back does not lose it. */
  #unlinked?: Float64Array;

  constructor(page: Page) {
    this.#page = page;
    const { figure } = this;
    Object.assign(figure, { editable: true, panels: ALL_PANELS, backgroundReader: readInWorker });
    figure.addEventListener("stepchange", () => page.moved());
    figure.addEventListener("viewchange", () => {
      const newRow = figure.row !== this.#row;
      if (newRow) this.#fault = this.#refused = undefined;
      if (figure.row && figure.row.length > linkLimit()) this.#unlinked = figure.row;
      page.moved(newRow);
      page.redraw();
    });
  }

  follow(params: Params) {
    const { figure } = this;
    const remembered = params.nums === undefined && `${this.#unlinked?.length}` === params.count;
    const { nums, fault, refused } = remembered ? { nums: this.#unlinked } : rowFromLink(params);
    this.#refused = refused ? params.nums : undefined;
    [this.#fault, this.#panels, this.#bare] = [fault, params.panels, params.view === "figure"];
    this.#challenge = isChallenge(params.challenge) ? params.challenge : undefined;
    figure.pause();
    Object.assign(figure, {
      nums,
      editable: !this.#bare || "editable" in params,
      panels: params.panels ?? (this.#bare ? "" : ALL_PANELS),
    });
    for (const name of ["method", "step", ...KEPT, ...FLAGS]) {
      // Setting first makes the removal count, where the reader has changed only the property.
      figure.setAttribute(name, params[name] ?? "");
      if (params[name] === undefined) figure.removeAttribute(name);
    }
  }

  params(): Params {
    const { figure } = this;
    const kept = KEPT.map((name) => [name, figure[name]?.toString()]);
    const flags = [...FLAGS, ...(this.#bare ? (["editable"] as const) : [])].map((name) => [
      name,
      figure[name] ? "" : undefined,
    ]);
    return {
      ...rowToLink(figure.row),
      ...(this.#refused !== undefined && { nums: this.#refused, count: undefined }),
      method: figure.settings.method,
      step: figure.frame && `${figure.step}`,
      panels: this.#panels,
      challenge: this.#challenge,
      ...Object.fromEntries([...kept, ...flags]),
    };
  }

  setMode(mode?: string) {
    this.#challenge = undefined;
    this.figure.mode = mode as Mode | undefined;
  }

  readonly #setMethod = (method: Method) => {
    if (method === this.figure.method) return;
    Object.assign(this.figure, { method, step: undefined, from: undefined, to: undefined });
    this.#page.moved(true);
    this.#page.redraw();
  };

  /** What stands beside the row: the road of methods, the challenges, or the kinds of exercise. */
  #choices(method: Method) {
    const { figure } = this;
    const { words } = this.#page;
    if (figure.settings.mode === "play") {
      return challengeButtons(this.#challenge, words, (challenge) => {
        this.#challenge = challenge;
        figure.enter(startingRow(challenge).join(", "));
        this.#page.moved();
        this.#page.redraw();
      });
    }
    if (figure.settings.mode === "watch") return journey(catalogue.methods, method, this.#setMethod, words);

    const kinds = { diagonal: words.stages.table, rolling: words.stages.array };
    return html`<div class="choices" slot="methods">
      ${menu(words.tools.kind, kinds, methodInfo(method).exercise === "diagonal" ? "diagonal" : "rolling", this.#setMethod)}
      <button @click=${() => this.#page.go({ view: "worksheet", ...rowToLink(figure.row) })}>${words.sheets.title}</button>
    </div>`;
  }

  render() {
    const { figure } = this;
    const { words } = this.#page;
    const [row, method] = [figure.row, figure.settings.method];
    this.#row = row;
    const compare = () => row && openDialog(words.compare.title, words, () => comparison(row, method, words));
    const tools = html`${rowTools((source) => figure.enter(source), words)}${this.#choices(method)}
      <button slot="cost" @click=${compare}>${words.compare.title}</button>`;
    render(this.#bare ? nothing : tools, figure);
    return html`${linkNotice(this.#fault, words)}
      ${this.#challenge && row ? challengeNotice(this.#challenge, row, (row) => figure.enter(row.join(", ")), words) : nothing}
      ${figure}
      ${row && row.length > linkLimit() ? html`<p class="notice">${words.site.notInLink(linkLimit())}</p>` : nothing}`;
  }
}
