import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../locales/index.js";
import { channelsOf } from "../views/colour.js";
import { frameOf } from "./shell.js";
import type { Sight } from "./sight.js";

/** What a figure takes from the page around it: language and darkness. */
export class Surroundings implements ReactiveController {
  language: Language = "en";
  dark = false;
  readonly #host: ReactiveElement;
  readonly #sight: Sight;
  #stale = true;
  #stop?: () => void;

  constructor(host: ReactiveElement, sight: Sight) {
    this.#host = host;
    this.#sight = sight;
    host.addController(this);
  }

  hostConnected() {
    const changes = new MutationObserver(this.#notice);
    for (const ancestor of this.#ancestors()) {
      if (ancestor !== this.#host) changes.observe(ancestor, { attributes: true });
    }
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", this.#notice);
    this.#stop = () => {
      changes.disconnect();
      scheme.removeEventListener("change", this.#notice);
    };
    this.#stale = true;
  }

  hostDisconnected() {
    this.#stop?.();
  }

  hostUpdate() {
    if (this.#stale && this.#sight.wanted) this.#look();
  }

  hostUpdated() {
    if (!this.#host.hasUpdated) this.#look();
  }

  readonly #notice = () => {
    this.#stale = true;
    this.hostUpdate();
  };

  *#ancestors() {
    for (let node: Element | undefined = this.#host; node; ) {
      yield node;
      node = node.parentElement ?? (node.getRootNode() as ShadowRoot).host;
    }
  }

  #look() {
    this.#stale = false;
    const tag = [...this.#ancestors()]
      .slice(1)
      .map((node) => node.getAttribute("lang"))
      .find(Boolean);
    const language = languageOf(tag ?? "") ?? "en";
    // A page is dark when its text is light, however it came to be so.
    const probe = frameOf(this.#host);
    const dark = !!probe && channelsOf(probe).reduce((sum, channel) => sum + channel, 0) > 1.65;
    if (language !== this.language || dark !== this.dark) this.#host.requestUpdate();
    this.language = language;
    this.dark = dark;
  }
}
