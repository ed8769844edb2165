// Every number in the lesson, taken from the core's own runs.

import { solve } from "./rows.js";
import { trace } from "./run.js";
import type { Frame, Method } from "./types.js";
import { call } from "./wasm.js";

function sure<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("A run lacks a step that the lesson is about.");
  return value;
}

/** A run, and its first step that passes `test`. */
function moment(row: number[], method: Method, test: (frame: Frame) => unknown) {
  const frames = [...trace(row, method)];
  const frame = sure(frames.find(test));
  return { row, method, frame, step: frame.step, end: sure(frames.at(-1)), perfect: solve(row) };
}

const stores = (i: number, j: number) => (frame: Frame) => frame.write?.i === i && frame.write.j === j;
const isLongRepeat = ({ event, range }: Frame) =>
  range && range.i < range.j && (event.kind === "hit" || (event.kind === "call" && event.again));

export function lessonFacts() {
  const [main, short, longer] = [[1, 5, 233, 7], [1, 5, 2], 20];
  const work = (method: Method) =>
    sure(call((core) => core.compare(new Float64Array(longer))).find((line) => line.method === method)).totals
      .work;

  const play = moment([3, 9, 1, 2], "diagonal", ({ event }) => event.kind === "move");
  const greedy = moment(main, "greedy", ({ flaw }) => flaw);
  const lead = moment(short, "diagonal", stores(0, 2));
  const recursion = moment(short, "recursion", ({ event }) => event.kind === "return");
  const repeats = moment(main, "recursion", isLongRepeat);
  const memo = moment(main, "memo", isLongRepeat);
  const table = moment(main, "diagonal", stores(0, 2));
  const order = moment(main, "mistake-top-down", ({ flaw }) => flaw);
  const array = moment(main, "rolling", stores(1, 2));
  const linear = moment(main, "linear", ({ event }) => event.kind === "fold");
  const [returned, hit, fold] = [recursion.frame.event, memo.frame.event, linear.frame.event];
  return {
    play: { ...play, choice: sure(play.frame.choice) },
    greedy: { ...greedy, result: sure(greedy.end.result) },
    lead: { ...lead, choice: sure(lead.frame.choice) },
    recursion: { ...recursion, value: sure(returned.kind === "return" ? returned.value : undefined) },
    repeats: {
      ...repeats,
      longer,
      ranges: table.end.cost.cells,
      guesses: [work("diagonal"), work("memo"), work("recursion")] as const,
    },
    memo: {
      ...memo,
      longer,
      saved: sure(hit.kind === "hit" && hit.saved.kind === "plain" ? hit.saved.value : undefined),
      calls: work("memo"),
      plainCalls: work("recursion"),
    },
    table: { ...table, cell: sure(table.frame.write), choice: sure(table.frame.choice) },
    order: {
      ...order,
      cell: sure(order.frame.write),
      unfilled: sure(order.frame.flaw?.kind === "unfilled" ? order.frame.flaw.cell : undefined),
      margin: sure(order.end.result).margin,
    },
    array: {
      ...array,
      cell: sure(array.frame.write),
      slot: sure(array.frame.write?.slot),
      lost: sure(array.frame.write?.replaced),
      tableMemory: table.end.cost.memory,
    },
    linear: { ...linear, fold: sure(fold.kind === "fold" ? fold : undefined) },
  };
}

export type Facts = ReturnType<typeof lessonFacts>;
