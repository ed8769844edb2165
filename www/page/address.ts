/** Safari throws after 100 changes of address in 30 seconds. */
const LEAST_INTERVAL_MS = 350;

export type Params = Record<string, string | undefined>;

/** Commas stay as they are, so that people can read a link and write one. */
export function toHash(params: Params) {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `#${new URLSearchParams(given).toString().replaceAll("%2C", ",")}`;
}

/** Keeps the part of the address after `#` and the page in step, in both directions. */
export class Address {
  readonly #current: () => Params;
  #known = location.hash;
  #timer?: ReturnType<typeof setTimeout>;
  #stale = false;
  #newEntry = false;

  constructor(current: () => Params, follow: (params: Params) => void) {
    this.#current = current;
    addEventListener("hashchange", () => {
      this.#known = location.hash;
      this.#stale = this.#newEntry = false;
      follow(this.params);
    });
  }

  get params(): Params {
    return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  }

  /** A `newEntry` is a place that the Back button can return from. */
  update(newEntry = false) {
    this.#stale = true;
    this.#newEntry ||= newEntry;
    this.#timer ??= setTimeout(this.#write);
  }

  readonly #write = () => {
    this.#timer = undefined;
    // If the address has just been changed from outside, its event is on the way and it wins.
    if (!this.#stale || location.hash !== this.#known) return;
    const hash = toHash(this.#current());
    if (hash !== location.hash) history[this.#newEntry ? "pushState" : "replaceState"](null, "", hash);
    this.#known = location.hash;
    this.#stale = this.#newEntry = false;
    this.#timer = setTimeout(this.#write, LEAST_INTERVAL_MS);
  };
}
