/** Room for three of the longest traces, or for hundreds of short ones. */
const BUDGET_BYTES = 42e6;

/** Least recently used first. */
const live = new Set<Cached<{ free(): void }>>();
let liveBytes = 0;

/**
 * An object in wasm memory that nobody has to free. When the budget is spent, the least recently
 * used is dropped, and it is made again if it is wanted. Finalizers would not do: they never fire
 * during a loop.
 */
export class Cached<Handle extends { free(): void }> {
  readonly #make: () => Handle;
  readonly #bytes: number;
  #handle?: Handle;

  constructor(bytes: number, make: () => Handle) {
    this.#make = make;
    this.#bytes = Math.min(bytes, BUDGET_BYTES / 3);
  }

  get handle(): Handle {
    if (!this.#handle) {
      for (const oldest of live) {
        if (liveBytes + this.#bytes <= BUDGET_BYTES) break;
        oldest.release();
      }
      this.#handle = this.#make();
      liveBytes += this.#bytes;
    }
    live.delete(this);
    live.add(this);
    return this.#handle;
  }

  release() {
    if (live.delete(this)) liveBytes -= this.#bytes;
    this.#handle?.free();
    this.#handle = undefined;
  }
}
