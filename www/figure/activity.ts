import type { CoreRun } from "../api/run.js";
import type { About, Frame } from "../api/types.js";
import type { Words } from "../locales/index.js";
import type { Caption } from "../views/caption.js";
import type { Boxes } from "./boxes.js";
import type { Settings } from "./settings.js";

/** What the element lends to whatever it is showing. */
export interface Context {
  readonly words: Words;
  readonly settings: Settings;
  readonly boxes: Boxes;
  readonly root: ParentNode;
  readonly dark: boolean;

  redraw(): void;
  /** Changes attributes on the reader's behalf. */
  change(attributes: Partial<Pick<Settings, "method" | "code" | "speed">>): void;
  useRow(row: number[]): void;
}

/** A run that is no built-in method, such as one from the lab. */
export interface CustomRun {
  about: About;
  open(row: Float64Array): CoreRun;
  caption(frame: Frame, row: Float64Array): Caption;
}

/** One thing to do with one row. It is made anew when the row, the method or the mode changes. */
export interface Activity {
  render(): unknown;
  updated?(): void;
  /** Whether it acted on the key. */
  key?(event: KeyboardEvent): boolean;
  /** Frees its wasm memory. It can still be used afterwards. */
  release?(): void;
}
