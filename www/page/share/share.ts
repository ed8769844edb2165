import { html, nothing } from "lit";
import { aboutMethod } from "../../api/catalogue.js";
import { solve } from "../../api/rows.js";
import { PredictTheWinner } from "../../element.js";
import { copyText } from "../../figure/clipboard.js";
import { list } from "../../locales/format.js";
import type { Language } from "../../locales/index.js";
import { copyLabel } from "../../views/widgets.js";
import type { Params } from "../address.js";
import { openDialog } from "../dialog.js";
import { linkLimit, rowToLink } from "../row-link.js";
import type { PageWords } from "../words.js";
import { download } from "./download.js";
import { Exports } from "./exports.js";
import {
  type Attributes,
  fromDisk,
  iframeSnippet,
  linkTo,
  onlyOnThisMachine,
  scriptSnippet,
  standalonePage,
} from "./snippets.js";

const embedScript = async () => (await import("virtual:embed")).default;

/** The dialog that gives the current view as a link, a snippet or a file. */
class Share {
  readonly #preview = new PredictTheWinner();
  readonly #words: PageWords;
  readonly #link: Params;
  /** Each panel that this method has, and whether it is chosen. */
  readonly #panels: Map<keyof PageWords["share"]["panels"], boolean>;
  readonly #exports: Exports;
  #plays: boolean;
  #redraw = () => {};
  #copied?: { name: string; worked: boolean };

  constructor(figure: PredictTheWinner | undefined, link: Params, lang: Language, words: PageWords) {
    this.#words = words;
    this.#link = link;
    const { row: nums, step, custom, settings, autoplay } = figure ?? this.#preview;
    const { method, from, to, speed, code, mode, theme, panels } = settings;
    this.#plays = !!autoplay;
    const views = custom?.about.views ?? aboutMethod(method).views;
    const chosen = (["coins", ...views, "caption", "controls"] as const).map(
      (name) => [name, panels.has(name)] as const,
    );
    this.#panels = new Map([...chosen, ...(custom ? [] : [["code", false] as const])]);
    Object.assign(this.#preview, {
      nums,
      method,
      step,
      from,
      to,
      speed,
      code,
      mode,
      theme,
      custom,
      lang,
      panels: mode === "watch" ? this.#panelList() : undefined,
    });
    // The iframe's height is the preview's.
    new ResizeObserver(() => this.#redraw()).observe(this.#preview);
    this.#preview.addEventListener("stepchange", () => this.#redraw());
    this.#preview.addEventListener("viewchange", () => this.#redraw());
    this.#exports = new Exports(
      this.#preview,
      () => this.#model(),
      () => this.#redraw(),
    );
    const draw = (redraw: () => void) => {
      this.#redraw = redraw;
      return this.#render(!!figure);
    };
    openDialog(words.share.title, words, draw, () => this.#exports.cancel());
  }

  #panelList(without?: string) {
    return (
      [...this.#panels].flatMap(([name, on]) => (on && name !== without ? name : [])).join(" ") || "coins"
    );
  }

  /** A picture has no controls, and it is light unless the link asks for dark: most posts are. */
  #model() {
    const { row: nums, method, step, speed, lang, theme, code, custom } = this.#preview;
    const panels = this.#panelList("controls");
    return Object.assign(new PredictTheWinner(), {
      nums,
      method,
      step,
      speed,
      lang,
      code,
      custom,
      panels,
      theme: theme === "dark" ? theme : "light",
    });
  }

  #attributes(): Attributes {
    const { row, method, frame, mode, from, to, speed, code, theme, lang } = this.#preview;
    const usual = [...this.#panels].every(([name, on]) => on === (name !== "code"));
    const values = {
      nums: row?.join(),
      method,
      step: frame?.step,
      from,
      to,
      lang,
      speed: speed === 1 ? undefined : speed,
      theme: theme === "auto" ? undefined : theme,
      mode: mode === "watch" ? undefined : mode,
      autoplay: this.#plays ? "" : undefined,
      loop: this.#plays ? "" : undefined,
      panels: usual || mode !== "watch" ? undefined : this.#panelList(),
      code: this.#panels.get("code") ? code : undefined,
    };
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value?.toString()]));
  }

  #text(name: string, text: string, advice?: unknown) {
    const { code } = this.#words;
    const copy = async () => {
      this.#copied = { name, worked: await copyText(text) };
      this.#redraw();
    };
    const state = copyLabel(this.#copied?.name === name ? this.#copied.worked : undefined, code);
    return html`<div class="snippet">
      <h3>${name}</h3><button aria-live="polite" @click=${copy}>${state}</button>
      <textarea readonly rows="2" aria-label=${name} .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      ${advice ? html`<small>${advice}</small>` : nothing}
    </div>`;
  }

  #embeds(row: Float64Array) {
    const { share, site, steps } = this.#words;
    const attributes = this.#attributes();
    // The text for readers without scripts must not give away an exercise.
    const fallback =
      `${site.title}: ${list(row.subarray(0, 20))}${row.length > 20 ? ", …" : ""}. ${attributes.mode ? "" : steps.verdict(solve(row))}`.trim();
    const file = async () =>
      download(
        "predict-the-winner-figure.html",
        standalonePage(attributes, fallback, site.title, this.#words.editor.rules, await embedScript()),
      );
    const where = fromDisk()
      ? share.scriptFromDisk
      : onlyOnThisMachine()
        ? share.scriptFromHere
        : share.scriptHosted;
    return html`<p class="offer"><span>${share.standalone}</span><button @click=${file}>HTML</button></p>
      ${this.#text(share.script, scriptSnippet(attributes, fallback), html`${where} <button @click=${async () => download("embed.js", await embedScript())}>${share.downloadScript}</button>`)}
      ${this.#text(share.iframe, iframeSnippet({ ...rowToLink(row), ...attributes }, site.title, this.#preview.offsetHeight), onlyOnThisMachine() && share.iframeFromHere)}`;
  }

  #render(hasFigure: boolean) {
    const { share, site } = this.#words;
    const { row, custom, frame } = this.#preview;
    const step = this.#link.step && frame ? `${frame.step}` : this.#link.step;
    const link = this.#text(
      share.link,
      linkTo({ ...this.#link, step }),
      onlyOnThisMachine() && share.linkFromHere,
    );
    if (!hasFigure || !row) return link;
    if (row.length > linkLimit()) return html`<p role="alert">${site.notInLink(linkLimit())}</p>`;
    const toggle = ([name, on]: [keyof typeof share.panels, boolean]) => {
      const change = () => {
        this.#panels.set(name, !on);
        this.#preview.panels = this.#panelList();
        // The iframe's height needs the preview drawn, even where it is scrolled out of sight.
        this.#preview.updateComplete.then(() => this.#redraw());
      };
      return html`<label><input type="checkbox" .checked=${on} @change=${change}> ${share.panels[name]}</label>`;
    };
    const togglePlays = () => {
      this.#plays = !this.#plays;
      this.#redraw();
    };
    const plays = html`<label><input type="checkbox" .checked=${this.#plays} @change=${togglePlays}> ${share.plays}</label>`;
    return html`<div class="share">
      <div>${frame ? html`<div class="offer" role="group" aria-label=${share.show}>${[...this.#panels].map(toggle)}${custom ? nothing : plays}</div>` : nothing}${this.#preview}</div>
      <div>${link}${custom ? nothing : this.#embeds(row)}${this.#exports.render(this.#words)}</div>
    </div>`;
  }
}

export function openShare(
  figure: PredictTheWinner | undefined,
  link: Params,
  lang: Language,
  words: PageWords,
) {
  figure?.pause();
  new Share(figure, link, lang, words);
}
