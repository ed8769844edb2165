import { html, nothing, render } from "lit";
import { type Language, languageOf } from "../locales/index.js";
import { Address, type Params } from "./address.js";
import { Explorer } from "./explorer.js";
import { Lab } from "./lab/lab.js";
import { Lesson } from "./lesson/lesson.js";
import type { Page, Section } from "./section.js";
import { openShare } from "./share/share.js";
import { PAGE_WORDS } from "./words.js";
import { Worksheets } from "./worksheets.js";

/** Each tab, and the part of the address that it sets. */
const TABS = {
  watch: {},
  lesson: { view: "lesson" },
  play: { mode: "play" },
  practice: { mode: "practice" },
  lab: { view: "lab" },
} satisfies Record<string, Params>;

/** The page: a header, and one section at a time. */
export class App implements Page {
  readonly #address = new Address(
    () => this.#params(),
    (params) => this.#follow(params),
  );
  readonly #explorer = new Explorer(this);
  readonly #views = new Map<string | undefined, Section>([
    ["lesson", new Lesson(this)],
    ["lab", new Lab(this)],
    ["worksheet", new Worksheets(this)],
  ]);
  #view?: string;
  /** Only a language that was chosen goes into the address: otherwise each reader gets their own. */
  #chosen?: Language;
  #theme?: string;
  /** The sections that have been given an address, and so have a state to come back to. */
  readonly #visited = new Set<Section>();

  constructor() {
    this.#follow(this.#address.params);
    addEventListener("keydown", (event) => this.#key(event));
    for (const type of ["dragover", "drop"] as const) addEventListener(type, (event) => this.#drop(event));
  }

  get #section(): Section {
    return this.#views.get(this.#view) ?? this.#explorer;
  }

  get #language() {
    return this.#chosen ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
  }

  get words() {
    return PAGE_WORDS[this.#language];
  }

  moved(newPlace?: boolean) {
    this.#address.update(newPlace);
  }

  go(params: Params) {
    this.#follow({ ...params, theme: this.#theme, lang: this.#chosen });
    this.moved(true);
  }

  #params(): Params {
    return { view: this.#view, ...this.#section.params(), theme: this.#theme, lang: this.#chosen };
  }

  #follow(params: Params) {
    this.#chosen = languageOf(params.lang ?? "");
    this.#view = params.view;
    this.#theme = params.theme;
    this.#visited.add(this.#section);
    this.#section.follow(params);
    this.redraw();
  }

  /** A tab comes back as it was left. The three that share the main figure share its row too. */
  #open(tab: Params) {
    this.#view = tab.view;
    if (!this.#visited.has(this.#section)) return this.go(tab);
    if (!tab.view) this.#explorer.setMode(tab.mode);
    this.redraw();
    this.moved(true);
  }

  /** The figure gets the keys that the focused element has no use for. */
  #key(event: KeyboardEvent) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const copy = new KeyboardEvent("keydown", { key, shiftKey, altKey, ctrlKey, metaKey, cancelable: true });
    const spare =
      event.target === document.body || (event.target instanceof HTMLButtonElement && key !== " ");
    const used = this.#section.key?.(event) || (spare && this.#section.figure?.dispatchEvent(copy) === false);
    if (used) event.preventDefault();
  }

  #drop(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (!file) return;
    if (!this.#section.figure?.editable) this.#open(TABS.watch);
    this.#section.figure?.enter(file);
  }

  #header() {
    const { site, share } = this.words;
    const other = this.#language === "en" ? "zh" : "en";
    const current = this.#view ?? this.#explorer.figure.settings.mode;
    const switchLanguage = () => {
      this.#chosen = other;
      this.moved();
      this.redraw();
    };
    const tab = ([name, params]: [string, Params]) =>
      html`<button aria-current=${name === current ? "page" : "false"} @click=${() => this.#open(params)}>${site.tabs[name as keyof typeof TABS]}</button>`;
    return html`<header>
      <h1>${site.title}</h1>
      <nav aria-label=${site.sections}>${Object.entries(TABS).map(tab)}</nav>
      <button @click=${() => openShare(this.#section.figure, this.#params(), this.#language, this.words)}>${share.title}</button>
      <button lang=${other} @click=${switchLanguage}>${site.otherLanguage}</button>
    </header>`;
  }

  redraw() {
    Object.assign(document.documentElement.dataset, { theme: this.#theme ?? "", view: this.#view ?? "" });
    document.title = this.words.site.title;
    document.documentElement.lang = this.#language === "zh" ? "zh-Hans" : "en";
    render(
      html`${this.#view === "figure" ? nothing : this.#header()}<main>${this.#section.render()}</main>`,
      document.body,
    );
  }
}
