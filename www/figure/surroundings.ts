import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../locales/index.js";

/** The red, green and blue of an element's colour, from 0 to 1. Its outline must mix that colour in sRGB. */
export const channelsOf = (element: Element) =>
  (getComputedStyle(element).outlineColor.match(/-?[\d.]+(e-\d+)?/g) ?? []).slice(0, 3).map(Number);

/** What a figure takes from the page around it: language, darkness, and whether it is in view. */
export class Surroundings implements ReactiveController {
  language: Language = "en";
  dark = false;
  inView = true;
  readonly #host: ReactiveElement;
  #stop?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    const changes = new MutationObserver(this.#look);
    for (const ancestor of this.#ancestors()) {
      if (ancestor !== this.#host) changes.observe(ancestor, { attributes: true });
    }
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", this.#look);
    const sight = new IntersectionObserver((entries) => {
      this.inView = entries.at(-1)?.isIntersecting ?? true;
      this.#host.requestUpdate();
    });
    sight.observe(this.#host);
    this.#stop = () => {
      changes.disconnect();
      sight.disconnect();
      scheme.removeEventListener("change", this.#look);
    };
    this.#look();
  }

  hostDisconnected() {
    this.#stop?.();
  }

  hostUpdated() {
    if (!this.#host.hasUpdated) this.#look();
  }

  *#ancestors() {
    for (let node: Element | undefined = this.#host; node; ) {
      yield node;
      node = node.parentElement ?? (node.getRootNode() as ShadowRoot).host;
    }
  }

  readonly #look = () => {
    const tag = [...this.#ancestors()]
      .slice(1)
      .map((node) => node.getAttribute("lang"))
      .find(Boolean);
    const language = languageOf(tag ?? "") ?? "en";
    // A page is dark when its text is light, however it came to be so.
    const probe = this.#host.renderRoot.querySelector(".frame");
    const dark = !!probe && channelsOf(probe).reduce((sum, channel) => sum + channel, 0) > 1.65;
    if (language !== this.language || dark !== this.dark) this.#host.requestUpdate();
    this.language = language;
    this.dark = dark;
  };
}
