import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { aboutMethod } from "../../api/catalogue.js";
import { textOf } from "../../api/read-row.js";
import type { Row } from "../../api/reading.js";
import { PredictTheWinner } from "../../element.js";
import { type Owner, ownerOf } from "../../figure/element/element.js";
import { rowOf } from "../../figure/row/entry.js";
import { flag, type Params, rowParams, workParams } from "../../figure/state/link.js";
import { type Attributes, USUAL_SPEED } from "../../figure/state/settings.js";
import { boundsOf } from "../../figure/state/showing.js";
import { type Action, type State, settingsOf } from "../../figure/state/state.js";
import { asOriginal, update } from "../../figure/state/update.js";
import { WORK_ATTRIBUTES, workOf } from "../../figure/state/work.js";
import { list } from "../../locales/format.js";
import type { Language } from "../../locales/index.js";
import { openDialog } from "../common/dialog.js";
import { LINK_LIMIT } from "../common/row-link.js";
import { PAGE_WORDS, type PageWords } from "../common/words.js";
import { narrateFormula } from "../lab/narration.js";
import { Copyable } from "./copyable.js";
import { Exports } from "./exports.js";
import { Files } from "./files.js";
import {
  fromDisk,
  iframeSnippet,
  linkTo,
  onlyOnThisMachine,
  scriptSnippet,
  standalonePage,
} from "./snippets.js";

type Panel = keyof PageWords["share"]["panels"];

/** The page's address, as it would be with this figure on the screen. */
type LinkOf = (figure?: State) => Params;

const embedScript = async () => (await import("virtual:embed")).default;

const withAttributes = (state: State, attributes: Attributes) => update(state, { type: "set", attributes });

const panelsOf = (state: State): Panel[] => [
  "coins",
  ...aboutMethod(settingsOf(state).method).views,
  "caption",
  "controls",
  ...(state.attributes.formula ? [] : (["code"] as const)),
];

/** The dialog that gives a figure as a link, a snippet or a file. All of them come from its preview. */
class Share implements Owner {
  state: State;
  readonly narrate: Owner["narrate"];
  readonly #source: State;
  readonly #linkOf: LinkOf;
  readonly #lang: Language;
  readonly #words: PageWords;
  readonly #preview: PredictTheWinner;
  readonly #exports: Exports;
  readonly #files = new Files(() => this.#redraw());
  readonly #texts = new Copyable(() => this.#redraw());
  #plays: boolean;
  #redraw = () => {};

  constructor(source: State, linkOf: LinkOf, lang: Language) {
    this.#source = source;
    this.#linkOf = linkOf;
    this.#lang = lang;
    this.#words = PAGE_WORDS[lang];
    const { panels, autoplay, mode } = settingsOf(source);
    this.#plays = autoplay;
    const shown = [...panels].filter((name) => name !== "code" && name !== "cost");
    const attributes = {
      lang,
      editable: false,
      autoplay: false,
      panels: mode === "watch" ? shown.join(" ") || "coins" : undefined,
    };
    this.state = withAttributes(asOriginal(source), attributes);
    this.narrate = source.attributes.formula && ((frame, state) => narrateFormula(frame, state, this.#words));
    this.#preview = new PredictTheWinner(this);
    // The iframe's height is the preview's.
    new ResizeObserver(() => this.#redraw()).observe(this.#preview);
    this.#exports = new Exports(this.state, {
      model: () => this.#model(),
      save: (name, content) => this.#files.save(name, content),
      redraw: () => this.#redraw(),
    });
  }

  open() {
    const draw = (redraw: () => void) => {
      this.#redraw = redraw;
      return this.#render();
    };
    openDialog(this.#words.share.title, this.#words, draw, () => {
      this.#exports.cancel();
      this.#files.forget();
    });
  }

  dispatch(action: Action) {
    this.state = update(this.state, action);
    this.#preview.requestUpdate();
    // The iframe's height needs the preview drawn, even where it is scrolled out of sight.
    this.#preview.updateComplete.then(() => this.#redraw());
  }

  #set(attributes: Attributes) {
    this.dispatch({ type: "set", attributes });
  }

  #chosenPanels(without?: Panel) {
    const { panels } = settingsOf(this.state);
    return panelsOf(this.state).filter((name) => panels.has(name) && name !== without);
  }

  /** A picture has no controls, and it is light unless the link asks for dark: most posts are. */
  #model() {
    const panels = this.#chosenPanels("controls").join(" ") || "coins";
    const theme = settingsOf(this.state).theme === "dark" ? "dark" : "light";
    const state = withAttributes(asOriginal(this.state), { panels, theme, from: undefined, to: undefined });
    const { step } = this.#preview;
    return new PredictTheWinner(
      Object.assign(ownerOf(withAttributes(state, { step })), { narrate: this.narrate }),
    );
  }

  #link() {
    const { panels, editable, autoplay } = this.#source.attributes;
    return linkTo(this.#linkOf(withAttributes(this.state, { panels, editable, autoplay })));
  }

  #attributes(row: Row): Params {
    const { method, mode, speed, code, theme } = settingsOf(this.state);
    const { from, to } = boundsOf(this.state);
    const { step, opponent, you, moves, answers } = workParams(this.state);
    const chosen = this.#chosenPanels();
    const isUsual = `${chosen}` === `${panelsOf(this.state).filter((name) => name !== "code")}`;
    return {
      nums: textOf(row),
      method,
      step,
      from: from?.toString(),
      to: to?.toString(),
      lang: this.#lang,
      speed: speed === USUAL_SPEED ? undefined : `${speed}`,
      theme: theme === "auto" ? undefined : theme,
      mode: mode === "watch" ? undefined : mode,
      opponent,
      you,
      moves,
      answers,
      autoplay: flag(this.#plays),
      loop: flag(this.#plays),
      panels: isUsual || mode !== "watch" ? undefined : chosen.join(" "),
      code: chosen.includes("code") ? code : undefined,
    };
  }

  #embeds(row: Row) {
    const words = this.#words;
    const { share, site, steps } = words;
    const attributes = this.#attributes(row);
    const start = `${list(row.nums.subarray(0, 20))}${row.nums.length > 20 ? ", …" : ""}`;
    // The text for readers without scripts must not give away an exercise.
    const fallback = `${site.title}: ${start}. ${attributes.mode ? "" : steps.verdict(row.outcome)}`.trim();
    const savePage = async () =>
      this.#files.save(
        "predict-the-winner-figure.html",
        standalonePage(attributes, fallback, site.title, words.editor.rules, await embedScript()),
      );
    const saveScript = async () => this.#files.save("embed.js", await embedScript());
    const where = fromDisk()
      ? share.scriptFromDisk
      : onlyOnThisMachine()
        ? share.scriptFromHere
        : share.scriptHosted;
    const iframe = iframeSnippet(
      { ...rowParams(this.state), ...attributes },
      site.title,
      this.#preview.offsetHeight,
    );
    return html`<p class="offer"><span>${share.standalone}</span><button @click=${savePage}>HTML</button></p>
      ${this.#texts.render(share.script, scriptSnippet(attributes, fallback), words, html`${where} <button @click=${saveScript}>${share.downloadScript}</button>`)}
      ${this.#texts.render(share.iframe, iframe, words, onlyOnThisMachine() && share.iframeFromHere)}`;
  }

  #options() {
    const { share } = this.#words;
    const { mode, panels } = settingsOf(this.state);
    const box = (name: string, on: boolean, change: () => void) =>
      html`<label><input type="checkbox" .checked=${live(on)} @change=${change}> ${name}</label>`;
    if (mode !== "watch") {
      const work = workOf(this.#source);
      const hasWork = !!workOf(this.state);
      return work
        ? box(share.withWork[mode], hasWork, () =>
            this.#set({ [WORK_ATTRIBUTES[mode]]: hasWork ? "" : work }),
          )
        : nothing;
    }
    const toggle = (name: Panel) => {
      const others = this.#chosenPanels(name);
      this.#set({ panels: (panels.has(name) ? others : [...others, name]).join(" ") || "coins" });
    };
    const togglePlays = () => {
      this.#plays = !this.#plays;
      this.#redraw();
    };
    return html`${panelsOf(this.state).map((name) => box(share.panels[name], panels.has(name), () => toggle(name)))}
      ${this.state.attributes.formula ? nothing : box(share.plays, this.#plays, togglePlays)}`;
  }

  #render() {
    const words = this.#words;
    const row = rowOf(this.state.entry) as Row;
    if (row.nums.length > LINK_LIMIT) return html`<p role="alert">${words.site.notInLink(LINK_LIMIT)}</p>`;
    return html`<div class="share">
      <div><div class="offer" role="group" aria-label=${words.share.show}>${this.#options()}</div>${this.#preview}</div>
      <div>
        ${linkText(this.#texts, this.#link(), words)}
        ${this.state.attributes.formula ? nothing : this.#embeds(row)}
        ${this.#exports.render(this.state, words)}
        ${this.#files.render(words, (name, text) => this.#texts.render(name, text, words))}
      </div>
    </div>`;
  }
}

const linkText = (texts: Copyable, link: string, words: PageWords) =>
  texts.render(words.share.link, link, words, onlyOnThisMachine() && words.share.linkFromHere);

/** Where no figure is drawn, there is only the link. */
export function openShare(figure: State | undefined, linkOf: LinkOf, lang: Language) {
  if (figure && rowOf(figure.entry)) return new Share(figure, linkOf, lang).open();
  const words = PAGE_WORDS[lang];
  let texts: Copyable;
  openDialog(words.share.title, words, (redraw) => {
    texts ??= new Copyable(redraw);
    return linkText(texts, linkTo(linkOf()), words);
  });
}
