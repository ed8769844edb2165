import { html, nothing } from "lit";
import { PredictTheWinner } from "../element.js";
import type { Params } from "./address.js";
import { readInWorker } from "./reader.js";
import type { Page, Section } from "./section.js";

const LINK_LIMIT = 10_000;
/** A link to a longer row states its count, so that one cut off in a message is noticed. */
const UNCOUNTED = 20;
const ALL_PANELS = "coins table array tree stack caption controls code cost";
const PASSED_ON = [
  "method",
  "mode",
  "step",
  "from",
  "to",
  "code",
  "speed",
  "theme",
  "autoplay",
  "loop",
] as const;

/** The page's main figure, with the address for its attributes. */
export class Explorer implements Section {
  readonly figure = new PredictTheWinner();
  readonly #page: Page;
  #fault?: () => string;
  #panels?: string;
  #row?: Float64Array;
  #method?: string;

  constructor(page: Page) {
    this.#page = page;
    const { figure } = this;
    figure.editable = true;
    figure.backgroundReader = readInWorker;
    figure.addEventListener("stepchange", () => page.moved());
    figure.addEventListener("viewchange", () => {
      if (figure.row !== this.#row) this.#fault = undefined;
      page.moved(figure.row !== this.#row || figure.method !== this.#method);
      [this.#row, this.#method] = [figure.row, figure.method];
      page.redraw();
    });
  }

  follow(params: Params) {
    const { figure } = this;
    const { nums, count } = params;
    const found = nums?.match(/\d+/g)?.length ?? 0;
    const site = () => this.#page.words.site;
    this.#fault = undefined;
    if (found > LINK_LIMIT) this.#fault = () => site().linkTooLong(LINK_LIMIT);
    else if (count && +count !== found) this.#fault = () => site().cutOff(count.slice(0, 9), found);

    figure.pause();
    figure.nums = this.#fault ? undefined : nums;
    this.#panels = params.panels;
    figure.panels = params.panels ?? ALL_PANELS;
    for (const name of PASSED_ON) {
      // Setting first makes the removal count, where the reader has changed only the property.
      figure.setAttribute(name, params[name] ?? "");
      if (params[name] === undefined) figure.removeAttribute(name);
    }
    [this.#row, this.#method] = [figure.row, figure.method];
  }

  params(): Params {
    const { figure } = this;
    const { row } = figure;
    const linked = row && row.length <= LINK_LIMIT ? row : undefined;
    const text = (value: unknown) => (value === null || value === undefined ? undefined : `${value}`);
    return {
      count: linked && linked.length > UNCOUNTED ? `${linked.length}` : undefined,
      nums: linked?.join(","),
      method: figure.method || "diagonal",
      step: figure.frame && `${figure.step}`,
      mode: text(figure.mode),
      from: text(figure.from),
      to: text(figure.to),
      panels: this.#panels,
      code: text(figure.code),
      speed: text(figure.speed),
      theme: text(figure.theme),
    };
  }

  key(event: KeyboardEvent) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const copy = new KeyboardEvent("keydown", { key, shiftKey, altKey, ctrlKey, metaKey, cancelable: true });
    if (event.target === document.body && !this.figure.dispatchEvent(copy)) event.preventDefault();
  }

  render() {
    const tooLong = (this.#row?.length ?? 0) > LINK_LIMIT;
    return html`${this.#fault ? html`<p class="notice problem" role="alert">${this.#fault()}</p>` : nothing}
      ${this.figure}
      ${tooLong ? html`<p class="notice">${this.#page.words.site.notInLink(LINK_LIMIT)}</p>` : nothing}`;
  }
}
