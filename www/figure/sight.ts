import type { ReactiveController, ReactiveElement } from "lit";
import { frameOf } from "./shell.js";

/**
 * A figure is drawn a screen ahead, so that it is ready when a reader or a screen reader gets there.
 * The margins add up, and only the second reaches into a box that scrolls.
 */
const AHEAD = { rootMargin: "50%", scrollMargin: "50%" };

const PRINT_EVENTS = ["beforeprint", "afterprint"];

/** Safari before 17.4 cannot be asked, but gives no box to anything hidden. */
const isShown = (element: Element) => element.checkVisibility?.() ?? element.getClientRects().length > 0;

function isNear(element: Element) {
  if (!isShown(element)) return false;
  const { top, right, bottom, left } = element.getBoundingClientRect();
  return top < 2 * innerHeight && bottom > -innerHeight && left < 2 * innerWidth && right > -innerWidth;
}

/** Whether anybody is looking at a figure, or is about to. */
export class Sight implements ReactiveController {
  inView = false;
  readonly #host: ReactiveElement;
  readonly #changed: () => void;
  readonly #updateNow: () => void;
  #near = false;
  #printing = false;
  #demands = 0;
  #observers: { disconnect(): void }[] = [];

  /** `changed` is called when the figure comes into view or leaves it. */
  constructor(host: ReactiveElement, changed: () => void, updateNow: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#updateNow = updateNow;
    host.addController(this);
    host.addEventListener("focusin", () => this.#wake());
  }

  /** Whether the figure is worth drawing. */
  get wanted() {
    return this.#near || this.#printing || this.#demands > 0 || !!this.#host.shadowRoot?.activeElement;
  }

  /** Has the figure drawn wherever it is, until the returned function is called. */
  demand() {
    this.#wake();
    this.#demands++;
    return () => this.#demands--;
  }

  hostConnected() {
    for (const type of PRINT_EVENTS) addEventListener(type, this.#print);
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
    // Those observers report after a paint, so a figure in a tab that opens would flash empty.
    const reveal = new ResizeObserver(() => {
      if (!isNear(frame)) return;
      reveal.disconnect();
      this.#drawNow();
    });
    const approach = (near: boolean) => {
      if (near) this.#wake();
      else if (!isShown(frame)) reveal.observe(frame);
      this.#near = near;
    };
    this.#observers = [
      reveal,
      observe(approach, AHEAD),
      observe((inView) => {
        this.inView = inView;
        this.#changed();
      }),
    ];
    approach(isNear(frame));
  }

  hostDisconnected() {
    for (const type of PRINT_EVENTS) removeEventListener(type, this.#print);
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#near = this.#printing = false;
  }

  /** The page may change its figures for paper too, so they stay awake until the print is over. */
  readonly #print = ({ type }: Event) => {
    this.#printing = type === "beforeprint";
    if (this.#printing) this.#drawNow();
  };

  #drawNow() {
    const done = this.demand();
    while (this.#host.isUpdatePending) this.#updateNow();
    done();
  }

  #wake() {
    if (!this.#near) this.#host.requestUpdate();
  }
}
