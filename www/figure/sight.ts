import type { ReactiveController, ReactiveElement } from "lit";
import { frameOf } from "./shell.js";

/**
 * A figure is drawn a screen ahead, so that it is ready when a reader or a screen reader gets there.
 * The margins add up, and only the second reaches into a box that scrolls.
 */
const AHEAD = { rootMargin: "50%", scrollMargin: "50%" };

function isNear(element: Element) {
  if (!element.checkVisibility()) return false;
  const { top, right, bottom, left } = element.getBoundingClientRect();
  return top < 2 * innerHeight && bottom > -innerHeight && left < 2 * innerWidth && right > -innerWidth;
}

/** Whether anybody is looking at a figure, or is about to. */
export class Sight implements ReactiveController {
  inView = false;
  readonly #host: ReactiveElement;
  readonly #changed: () => void;
  #near = false;
  #demands = 0;
  #observers: IntersectionObserver[] = [];

  /** `changed` is called when the figure comes into view or leaves it. */
  constructor(host: ReactiveElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
    host.addEventListener("focusin", () => this.#wake());
  }

  /** Whether the figure is worth drawing. */
  get wanted() {
    return this.#near || this.#demands > 0 || !!this.#host.shadowRoot?.activeElement;
  }

  /** Has the figure drawn wherever it is, until the returned function is called. */
  demand() {
    this.#wake();
    this.#demands++;
    return () => this.#demands--;
  }

  hostUpdated() {
    // The host itself has no box under `display: contents`.
    const frame = frameOf(this.#host);
    if (!frame || this.#observers.length) return;
    const observe = (report: (intersects: boolean) => void, options?: IntersectionObserverInit) => {
      const observer = new IntersectionObserver(
        (entries) => report(!!entries.at(-1)?.isIntersecting),
        options,
      );
      observer.observe(frame);
      return observer;
    };
    this.#observers = [
      observe(this.#approach, AHEAD),
      observe((inView) => {
        this.inView = inView;
        this.#changed();
      }),
    ];
    // An observer first reports after a paint, which would flash an empty figure.
    this.#approach(isNear(frame));
  }

  hostDisconnected() {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#near = false;
  }

  readonly #approach = (near: boolean) => {
    if (near) this.#wake();
    this.#near = near;
  };

  #wake() {
    if (!this.#near) this.#host.requestUpdate();
  }
}
