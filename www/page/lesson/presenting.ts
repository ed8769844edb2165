/** Large black-on-white type with no header, on the full screen where the browser allows it. */
export class Presenting {
  readonly #changed: () => void;
  on = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.set(false));
    addEventListener("hashchange", () => document.querySelector(".lesson") || this.set(false));
  }

  set(on: boolean) {
    if (on === this.on) return;
    this.on = on;
    const root = document.documentElement;
    root.classList.toggle("presenting", on);
    // An iPhone has no full screen, and an iframe may be denied it. The large type works without.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.#changed();
  }
}
