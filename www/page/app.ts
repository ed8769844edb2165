import { html, render } from "lit";
import { type Language, languageOf } from "../locales/index.js";
import { Address, type Params } from "./address.js";
import { Explorer } from "./explorer.js";
import type { Page, Section } from "./section.js";
import { PAGE_WORDS } from "./words.js";

/** The page: a header, and one section at a time. */
export class App implements Page {
  readonly #address = new Address(
    () => this.#params(),
    (params) => this.#follow(params),
  );
  readonly #explorer = new Explorer(this);
  #section: Section = this.#explorer;
  /** Only a language that was chosen goes into the address: otherwise each reader gets their own. */
  #chosen?: Language;

  constructor() {
    this.#follow(this.#address.params);
    addEventListener("keydown", (event) => event.defaultPrevented || this.#section.key?.(event));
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

  #params(): Params {
    return { ...this.#section.params(), lang: this.#chosen };
  }

  #follow(params: Params) {
    this.#chosen = languageOf(params.lang ?? "");
    document.documentElement.dataset.theme = params.theme ?? "";
    this.#section.follow(params);
    this.redraw();
  }

  redraw() {
    const { site } = this.words;
    const other = this.#language === "en" ? "zh" : "en";
    const switchLanguage = () => {
      this.#chosen = other;
      this.moved();
      this.redraw();
    };
    document.title = site.title;
    document.documentElement.lang = other === "en" ? "zh-Hans" : "en";
    render(
      html`<header>
          <h1>${site.title}</h1>
          <button lang=${other} @click=${switchLanguage}>${site.otherLanguage}</button>
        </header>
        <main>${this.#section.render()}</main>`,
      document.body,
    );
  }
}
