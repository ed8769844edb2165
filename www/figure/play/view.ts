import { html, nothing } from "lit";
import type { Moment, Side, Turn } from "../../api/types.js";
import { num } from "../../locales/format.js";
import { board } from "../../views/board.js";
import { caption, workings } from "../../views/caption.js";
import { longestCoin } from "../../views/digits.js";
import { arrange, stageOf } from "../../views/layout.js";
import type { Box, Drawing, Scene } from "../../views/scene.js";
import { menu } from "../../views/widgets.js";
import type { Context } from "../state/context.js";
import { PLAY_DRAWINGS } from "../state/drawings.js";
import type { Playing } from "../state/showing.js";
import type { Action, Choices } from "../state/state.js";
import { review } from "./review.js";

const KEYS: Record<string, Turn> = { ArrowLeft: "left", ArrowRight: "right", Backspace: "undo" };

export function playKey({ key }: KeyboardEvent): Action | undefined {
  const turn = KEYS[key];
  return turn && { type: "turn", turn };
}

/** The review is built on the table, so it goes with that panel. */
export const isReviewed = ({ settings }: Context, { position }: Playing) =>
  !!position.outcome && settings.panels.has("table");

function stage(context: Context, playing: Playing) {
  const { panes, words, dispatch } = context;
  const { row, run, match, position } = playing;
  const { range, moves } = position;
  const n = row.nums.length;
  const sceneOf = (moment: Moment, drawings: Drawing[]): Scene => ({
    ...run.board(moment),
    n,
    digits: longestCoin(row) + Number(!range),
    shows: new Set(drawings),
    focus: { range },
    anchor: { i: 0, j: n - 1 },
    scores: moves.at(-1)?.scores,
    take: range && ((turn) => dispatch({ type: "turn", turn })),
  });
  if (!isReviewed(context, playing)) {
    const scene = sceneOf({ match }, PLAY_DRAWINGS);
    return stageOf(
      scene,
      panes.pane("board", (box) => board(scene, box, words)),
    );
  }
  const path = (title: string, moment: Moment) => (box: Box) =>
    html`<p class="title">${title}</p>${board(sceneOf(moment, ["coins", "table"]), { ...box, height: box.height - 24 }, words)}`;
  const pair = [
    panes.pane("played", path(words.play.thisGame, { match })),
    panes.pane("perfect", path(words.steps.perfectPlay, { step: run.stepCount - 1 })),
  ];
  return stageOf({ n, shows: new Set(["coins", "table"]) }, pair, "pair");
}

function status(context: Context, playing: Playing) {
  const { words, state } = context;
  const { row, run, match, position } = playing;
  const { moves, outcome, player, choice } = position;
  if (outcome) {
    return isReviewed(context, playing)
      ? review({ ...position, outcome }, row.nums.length, run.everyAttempt(match), words)
      : caption({ sentence: words.steps.verdict(outcome) });
  }
  const alone = match.opponent !== "person";
  const latest = moves
    .slice(alone ? -2 : -1)
    .map((made) => words.play.took(words.players[made.player], num(made.coin)));
  return caption({
    sentence: [...latest, words.play.turn(words.players[player], alone)].join(" "),
    detail: state.look.hinted && choice ? workings(choice, words) : nothing,
  });
}

export function playView(context: Context, playing: Playing) {
  const { words, state, dispatch, look } = context;
  const { play, steps, practice } = words;
  const { opponent, you } = playing.match;
  const isOver = !playing.position.range;
  const hinted = !!state.look.hinted;
  const choose = (choices: Choices) => dispatch({ type: "choose", choices });
  const options = html`<div class="options">
    ${menu(play.opponent, play.opponents, opponent, (opponent) => choose({ opponent }))}
    ${opponent === "person" ? nothing : menu(play.starter, play.starters, you, (you) => choose({ you }))}
  </div>`;
  const take = (turn: Side) =>
    html`<button class="take ${turn}" aria-disabled=${isOver} @click=${() => dispatch({ type: "turn", turn })}>${steps.sides[turn]}</button>`;
  const controls = html`<div class="controls actions" part="controls">
    ${take("left")}${take("right")}
    <button @click=${() => dispatch({ type: "turn", turn: "undo" })}>${play.undo}</button>
    <button aria-pressed=${hinted} aria-disabled=${isOver} @click=${() => look({ hinted: !hinted })}>${practice.hint}</button>
    <button @click=${() => dispatch({ type: "restart" })}>${practice.restart}</button>
  </div>`;
  return arrange(stage(context, playing), [options, status(context, playing)], controls);
}
