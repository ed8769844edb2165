import type { Words } from "../locales/index.js";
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

/** One thing to do with one row. It is made anew when the row, the method or the mode changes. */
export interface Activity {
  render(): unknown;
  updated?(): void;
  /** Whether it acted on the key. */
  key?(event: KeyboardEvent): boolean;
  /** Frees its wasm memory. It can still be used afterwards. */
  release?(): void;
}
