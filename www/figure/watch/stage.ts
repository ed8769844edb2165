import { html, nothing } from "lit";
import type { Frame, Range, TreeNode } from "../../api/types.js";
import { board } from "../../views/board.js";
import { stageOf } from "../../views/layout.js";
import type { Story } from "../../views/narration.js";
import { type Box, type Drawing, type Scene, sameRange } from "../../views/scene.js";
import { callStack, callTree, type TreeScene } from "../../views/tree.js";
import { treeBudget } from "../../views/tree-layout.js";
import type { Context } from "../activity.js";
import { longestNumber } from "../digits.js";
import { LONGEST_UNMAPPED, watchDrawings } from "../drawings.js";
import type { Playback } from "../playback.js";
import { TableMap } from "./table-map.js";

const MOST_OPENED = 64;

/** The drawings of a run, and what the reader is pointing at or has opened in them. */
export class Stage {
  readonly map?: TableMap;
  pointedCell?: Range;
  pointedCall?: TreeNode;
  #cursor?: Range;
  #paged?: Range;
  #opened: number[] = [];
  #moreCallers = 0;
  readonly #context: Context;
  readonly #playback: Playback;
  readonly #story: Story;
  readonly #digits: number;
  readonly #allCalls: number;

  constructor(context: Context, playback: Playback, story: Story) {
    this.#context = context;
    this.#playback = playback;
    this.#story = story;
    const { run } = playback;
    const [last, n] = [run.stepCount - 1, story.row.length];
    const { calls } = run.frame(last).cost;
    const values = [
      ...run.handle.cells(last, 0, 20, Math.max(0, n - 20), n),
      ...run.handle.tree(last, 31, 0, new Float64Array()).nodes,
      ...run.handle.stack(last, 20).items,
    ];
    this.#digits = longestNumber(story.row, values);
    this.#allCalls = calls;
    if (n > LONGEST_UNMAPPED && story.about.views.includes("table"))
      this.map = new TableMap(context, playback, n, this.#digits);
  }

  /** Called when the step changes: a step looks the same however it was reached. */
  forget() {
    this.pointedCell = this.pointedCall = this.#paged = undefined;
    this.#opened = [];
    this.#moreCallers = 0;
  }

  #stepThatFills({ i, j }: Range) {
    const { run, step } = this.#playback;
    return run.handle.cells(step, i, i + 1, j, j + 1)[0]?.step;
  }

  /** The frame of the filled cell that the reader is pointing at. */
  get inspected(): Frame | undefined {
    const { run, step } = this.#playback;
    const filledAt = this.pointedCell && this.#stepThatFills(this.pointedCell);
    return filledAt !== undefined && filledAt < step ? run.frame(filledAt) : undefined;
  }

  get #current(): Range {
    const { step, frame } = this.#playback;
    return frame.range ?? { i: 0, j: step ? this.#story.row.length - 1 : 0 };
  }

  #scene(shows: Set<Drawing>, inspected?: Frame): Scene {
    const { run, step, frame } = this.#playback;
    const { firstFlaw } = run;
    const { redraw } = this.#context;
    const n = this.#story.row.length;
    // An old step's slots have been overwritten since, so only its table is highlighted.
    const focus = inspected
      ? {
          range: inspected.range,
          choice: inspected.choice,
          reads: inspected.reads.map(({ slot, ...read }) => read),
        }
      : { ...frame, range: this.pointedCall ?? frame.range };
    const { event, result } = frame;
    const point = (cell?: Range) => {
      if (cell ? sameRange(cell, this.pointedCell) : !this.pointedCell) return;
      this.pointedCell = cell;
      redraw();
    };
    const slipped = shows.has("piles") && firstFlaw !== undefined && firstFlaw <= step;
    return {
      n,
      shows,
      focus,
      point,
      digits: this.#digits,
      anchor: this.#cursor ?? this.#paged ?? this.map?.camera.target ?? this.#current,
      cursor: this.#cursor,
      slip: slipped ? firstFlaw : undefined,
      scores: event.kind === "move" ? event.made.scores : [result?.firstScore ?? 0, result?.secondScore ?? 0],
      coins: ({ i, j }, most) => run.handle.coins(step, i, j, most),
      cells: (...window) => run.handle.cells(step, ...window),
      slots: (from, to) => run.handle.slots(step, from, to),
      stack: (most) => run.handle.stack(step, most),
      moveCursor: (cell) => {
        this.#cursor = this.pointedCell = cell;
        redraw();
      },
      turnTo: (cell) => {
        this.#paged = cell;
        redraw();
      },
      // A finger cannot hover, so its first tap inspects and its second goes there.
      activate: (cell, byTouch) =>
        byTouch && !sameRange(cell, this.pointedCell)
          ? point(cell)
          : this.#playback.seek(this.#stepThatFills(cell) ?? step),
    };
  }

  #treeScene(box: Box): TreeScene {
    const { run, step } = this.#playback;
    const { redraw } = this.#context;
    const n = this.#story.row.length;
    const { steady, whole, callers } = treeBudget(box, this.#digits, n, this.#allCalls);
    return {
      n,
      step,
      tree: run.handle.tree(step, whole, callers + this.#moreCallers, Float64Array.from(this.#opened)),
      digits: this.#digits,
      remembers: this.#story.about.views.includes("table"),
      steady,
      pointed: this.pointedCall,
      point: (node) => {
        this.pointedCall = node;
        redraw();
      },
      activate: (node) => {
        if (node.folded) this.#opened = [...this.#opened.slice(-MOST_OPENED), node.start];
        else if (this.#opened.includes(node.start))
          this.#opened = this.#opened.filter((start) => start !== node.start);
        else this.#playback.seek(node.end <= step ? node.end : node.start);
        redraw();
      },
      showCallers: () => {
        this.#moreCallers += 8;
        redraw();
      },
    };
  }

  render(inspected?: Frame) {
    const { boxes, words, settings } = this.#context;
    const shows = watchDrawings(this.#story.about.views, settings.panels, this.#story.row.length);
    const scene = this.#scene(shows, inspected);
    const tree = (box: Box) => {
      const drawn = { width: box.width, height: box.height - 30 };
      const treeScene = this.#treeScene(drawn);
      return html`${callTree(treeScene, drawn, words)}${callStack(treeScene, words)}`;
    };
    return stageOf(
      scene,
      html`${[...shows].some((name) => name !== "tree" && name !== "map") ? boxes.pane("board", (box) => board(scene, box, words)) : nothing}
        ${shows.has("map") ? boxes.pane("map", (box) => this.map?.render(box, this.#current)) : nothing}
        ${shows.has("tree") ? boxes.pane("tree", tree) : nothing}`,
    );
  }
}
