import type { PredictTheWinner } from "../element.js";
import type { Params } from "./address.js";
import type { PageWords } from "./words.js";

/** What the page lends to the section that it is showing. */
export interface Page {
  readonly words: PageWords;
  redraw(): void;
  /** The section's `params` have changed. A `newPlace` gets its own entry in the history. */
  moved(newPlace?: boolean): void;
  /** Goes to another place in the page. */
  go(params: Params): void;
}

/** One of the page's main views. Its whole state is in its part of the address. */
export interface Section {
  /** The figure that gets the keys and is shared, if there is one. */
  readonly figure?: PredictTheWinner;
  follow(params: Params): void;
  params(): Params;
  render(): unknown;
  /** Whether it acted on a key that nothing else has used. */
  key?(event: KeyboardEvent): boolean;
}
