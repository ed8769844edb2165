// The drawings of a run.

import { html, nothing } from "lit";
import type { Frame, Range } from "../../api/types.js";
import { board } from "../../views/board.js";
import { stageOf } from "../../views/layout.js";
import { type Box, type Drawing, type Scene, sameRange } from "../../views/scene.js";
import { callStack, callTree, type TreeScene } from "../../views/tree.js";
import { treeBudget } from "../../views/tree-layout.js";
import type { Context } from "../state/context.js";
import { watchDrawings } from "../state/drawings.js";
import type { Watching } from "../state/showing.js";
import { targetOf } from "./camera.js";
import { currentCell, digitsOf, endOf } from "./measures.js";
import { tableMap } from "./table-map.js";

const MOST_OPENED = 64;

const stepThatFills = ({ run, step }: Watching, { i, j }: Range) =>
  run.board({ step }).cells({ top: i, bottom: i + 1, left: j, right: j + 1 })[0]?.step;

/** The frame of the filled cell that the reader is pointing at. */
export function inspectedFrame({ state }: Context, watching: Watching) {
  const filledAt = state.look.pointedCell && stepThatFills(watching, state.look.pointedCell);
  return filledAt !== undefined && filledAt < watching.step ? watching.run.frame(filledAt) : undefined;
}

function boardScene(context: Context, watching: Watching, shows: Set<Drawing>, inspected?: Frame): Scene {
  const { state, look, dispatch } = context;
  const { pointedCell, pointedCall, cursor, page, camera } = state.look;
  const { run, row, step, frame } = watching;
  const { firstFlaw } = run.outline;
  const { event, result } = frame;
  const n = row.nums.length;
  // An old step's slots have been overwritten since, so only its table is highlighted.
  const focus = inspected
    ? {
        range: inspected.range,
        choice: inspected.choice,
        reads: inspected.reads.map(({ slot, ...read }) => read),
      }
    : { ...frame, range: pointedCall ?? frame.range };
  const point = (cell?: Range) =>
    (cell ? sameRange(cell, pointedCell) : !pointedCell) || look({ pointedCell: cell });
  return {
    ...run.board({ step }),
    n,
    shows,
    focus,
    point,
    cursor,
    digits: digitsOf(watching),
    anchor: cursor ?? page ?? (camera && targetOf(camera, n)) ?? currentCell(watching),
    slip: shows.has("piles") && firstFlaw !== undefined && firstFlaw <= step ? firstFlaw : undefined,
    scores: event.kind === "move" ? event.made.scores : [result?.firstScore ?? 0, result?.secondScore ?? 0],
    stack: (most) => run.stack(step, most),
    moveCursor: (cell) => look({ cursor: cell, pointedCell: cell }),
    turnTo: (page) => look({ page }),
    // A finger cannot hover, so its first tap inspects and its second goes there.
    activate: (cell, byTouch) =>
      byTouch && !sameRange(cell, pointedCell)
        ? point(cell)
        : dispatch({ type: "seek", step: stepThatFills(watching, cell) ?? step }),
  };
}

function treeScene({ state, look, dispatch }: Context, watching: Watching, box: Box): TreeScene {
  const { pointedCall, opened = [], callers: more = 0 } = state.look;
  const { run, row, step, about } = watching;
  const n = row.nums.length;
  const digits = digitsOf(watching);
  const { steady, whole, callers } = treeBudget(box, digits, n, endOf(run).cost.calls);
  return {
    n,
    step,
    digits,
    steady,
    tree: run.tree(step, { whole, callers: callers + more, opened }),
    remembers: about.views.includes("table"),
    pointed: pointedCall,
    point: (pointedCall) => look({ pointedCall }),
    activate: ({ folded, start, end }) => {
      if (folded) look({ opened: [...opened.slice(-MOST_OPENED), start] });
      else if (opened.includes(start)) look({ opened: opened.filter((other) => other !== start) });
      else dispatch({ type: "seek", step: end <= step ? end : start });
    },
    showCallers: () => look({ callers: more + 8 }),
  };
}

export function drawings(context: Context, watching: Watching, inspected?: Frame) {
  const { panes, words, settings } = context;
  const shows = watchDrawings(watching.about.views, settings.panels, watching.row.nums.length);
  const scene = boardScene(context, watching, shows, inspected);
  const tree = ({ width, height }: Box) => {
    const box = { width, height: height - 30 };
    const calls = treeScene(context, watching, box);
    return html`${callTree(calls, box, words)}${callStack(calls, words)}`;
  };
  const hasBoard = [...shows].some((name) => name !== "tree" && name !== "map");
  return stageOf(
    scene,
    html`${hasBoard ? panes.pane("board", (box) => board(scene, box, words)) : nothing}
      ${shows.has("map") ? panes.pane("map", (box) => tableMap(context, watching, box)) : nothing}
      ${shows.has("tree") ? panes.pane("tree", tree) : nothing}`,
  );
}
