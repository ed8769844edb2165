import { html, nothing } from "lit";
import type { PageWords } from "../common/words.js";

/** Hands files to the reader. A frame may block downloads without a sign, so there the last one is also shown. */
export class Files {
  readonly #changed: () => void;
  #last?: { name: string; content: string | Blob; href: string };

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  save(name: string, content: string | Blob) {
    this.forget();
    const blob =
      content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    this.#last = { name, content, href };
    this.#changed();
  }

  forget() {
    const { href } = this.#last ?? {};
    // Safari reads the address some time after the click.
    if (href) setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.#last = undefined;
  }

  /** `copyable` shows a text with a button to copy it. */
  render({ share }: PageWords, copyable: (name: string, text: string) => unknown) {
    if (!this.#last || parent === window) return nothing;
    const { name, content, href } = this.#last;
    return html`<div class="saved">
      <p role="status">${share.notSaved(name)} ${typeof content === "string" ? share.copyInstead : share.saveInstead}</p>
      ${typeof content === "string" ? copyable(name, content) : html`<img src=${href} alt=${name}>`}
    </div>`;
  }
}
