import type { Coin, Frame, Range, Side, Slot, Stack, TableCell, TableWindow, View } from "../api/types.js";

export interface Box {
  width: number;
  height: number;
}

export type Drawing = View | "coins" | "piles" | "map";

/** The parts of a frame that a drawing highlights. */
type Focus = Partial<Pick<Frame, "range" | "reads" | "write" | "choice" | "part" | "event" | "flaw">>;

/** Everything that the board draws. Its state is asked for a window at a time. */
export interface Scene {
  n: number;
  /** Characters in the longest number, so that cells keep their size from step to step. */
  digits: number;
  shows: ReadonlySet<Drawing>;
  focus: Focus;
  /** The cell that a window on the table must include. */
  anchor: Range;
  /** The cell that the keyboard is on. */
  cursor?: Range;
  /** The move to mark as a slip, counted from 1. */
  slip?: number;
  scores?: [number, number];
  coins(range: Range, most: number): Coin[];
  cells?(window: TableWindow): TableCell[];
  slots?(from: number, to: number): Slot[];
  stack?(most: number): Stack;

  point?(cell?: Range): void;
  activate?(cell: Range, byTouch: boolean): void;
  moveCursor?(cell?: Range): void;
  /** Moves the window on the table. */
  turnTo?(cell: Range): void;
  pickSlot?(index: number): void;
  take?(side: Side): void;
}

export const ARROW_KEYS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const sameRange = (a?: Range, b?: Range) => !!a && a.i === b?.i && a.j === b.j;

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export const sequence = (from: number, count: number) => Array.from({ length: count }, (_, k) => from + k);

/** The class names among `names`. */
export const classes = (...names: unknown[]) =>
  names.filter((name) => typeof name === "string" && name).join(" ");
