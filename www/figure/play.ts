import { html, nothing } from "lit";
import { Cached } from "../api/cached.js";
import type { Player, Position, Side } from "../api/types.js";
import { num } from "../locales/format.js";
import { board } from "../views/board.js";
import { caption, workings } from "../views/caption.js";
import { arrange, stageOf } from "../views/layout.js";
import { review } from "../views/review.js";
import type { Box, Drawing, Scene } from "../views/scene.js";
import { menu } from "../views/widgets.js";
import type { Activity, Context } from "./activity.js";
import { longestNumber } from "./digits.js";
import { PLAY_DRAWINGS } from "./drawings.js";

type Opponent = "perfect" | "greedy" | "person";

/** Playing the game. The moves so far are its whole state; the core judges them. */
export class Play implements Activity {
  readonly #context: Context;
  readonly #row: Float64Array;
  readonly #game;
  readonly #digits: number;
  /** 0 for left, 1 for right. */
  #moves: number[] = [];
  #perfectMoves?: Float64Array;
  #opponent: Opponent = "perfect";
  #you: Player = "first";
  #hinted = false;

  constructor(context: Context, row: Float64Array) {
    this.#context = context;
    this.#row = row;
    this.#game = new Cached(row.length, (core) => new core.GameHandle(row));
    this.#digits = longestNumber(row);
  }

  /** The review is built on the table, so it goes with that panel. */
  get #reviews() {
    return this.#context.settings.panels.has("table");
  }

  #position(moves = this.#moves) {
    return this.#game.handle.position(Float64Array.from(moves));
  }

  #isComputersTurn(moves: number[]) {
    return this.#opponent !== "person" && this.#position(moves).player !== this.#you;
  }

  /** Sets the moves, and lets the computer answer at once, so that no quick press is lost. */
  #set(moves: number[]) {
    const reply = this.#isComputersTurn(moves)
      ? this.#game.handle.reply(Float64Array.from(moves), this.#opponent === "greedy")
      : undefined;
    this.#moves = reply === undefined ? moves : [...moves, reply];
    this.#hinted = false;
    this.#context.redraw();
  }

  readonly #take = (side: Side) => {
    if (this.#position().range) this.#set([...this.#moves, Number(side === "right")]);
  };

  #undo() {
    const moves = this.#moves.slice(0, -1);
    if (this.#isComputersTurn(moves)) moves.pop();
    this.#set(moves);
  }

  key({ key }: KeyboardEvent) {
    if (key === "ArrowLeft" || key === "ArrowRight") this.#take(key === "ArrowLeft" ? "left" : "right");
    else if (key === "Backspace") this.#undo();
    else return false;
    return true;
  }

  #scene(moves: Float64Array, drawings: Drawing[], { range, moves: made }: Position): Scene {
    const [game, n] = [this.#game, this.#row.length];
    return {
      n,
      digits: this.#digits + Number(!range),
      shows: new Set(drawings),
      focus: { range },
      anchor: { i: 0, j: n - 1 },
      scores: made.at(-1)?.scores,
      coins: ({ i, j }, most) => game.handle.coins(moves, i, j, most),
      cells: (...window) => game.handle.cells(moves, ...window),
      take: range && this.#take,
    };
  }

  #stage(position: Position) {
    const { boxes, words } = this.#context;
    const [moves, n] = [Float64Array.from(this.#moves), this.#row.length];
    if (position.range || !this.#reviews) {
      const scene = this.#scene(moves, PLAY_DRAWINGS, position);
      return stageOf(
        scene,
        boxes.pane("board", (box) => board(scene, box, words)),
      );
    }
    this.#perfectMoves ??= this.#game.handle.perfectMoves();
    const path = (title: string, moves: Float64Array) => (box: Box) => {
      const scene = this.#scene(moves, ["coins", "table"], position);
      return html`<p class="title">${title}</p>${board(scene, { width: box.width, height: box.height - 24 }, words)}`;
    };
    const panes = [
      boxes.pane("played", path(words.play.thisGame, moves)),
      boxes.pane("perfect", path(words.steps.perfectPlay, this.#perfectMoves)),
    ];
    return stageOf({ n, shows: new Set(["coins", "table"]) }, panes, "pair");
  }

  #status(position: Position) {
    const { words } = this.#context;
    const { moves, outcome, player, choice } = position;
    const alone = this.#opponent !== "person";
    if (outcome && !this.#reviews) return caption({ sentence: words.steps.verdict(outcome) });
    if (outcome) {
      const attempts =
        this.#opponent === "perfect" ? this.#game.handle.everyAttempt(this.#you === "second") : [];
      return review({ ...position, outcome }, this.#row.length, attempts, words);
    }
    const latest = moves
      .slice(alone ? -2 : -1)
      .map((made) => words.play.took(words.players[made.player], num(made.coin)));
    return caption({
      sentence: [...latest, words.play.turn(words.players[player], alone)].join(" "),
      detail: this.#hinted && choice ? workings(choice, words) : nothing,
    });
  }

  render() {
    const { words, redraw } = this.#context;
    const { play, steps } = words;
    const position = this.#position();
    const { range } = position;
    const options = html`<div class="options">
      ${menu(play.opponent, play.opponents, this.#opponent, (opponent) => {
        this.#opponent = opponent;
        this.#set([]);
      })}
      ${
        this.#opponent === "person"
          ? nothing
          : menu(play.starter, play.starters, this.#you, (you) => {
              this.#you = you;
              this.#set([]);
            })
      }
    </div>`;
    const take = (side: Side) =>
      html`<button class="take ${side}" aria-disabled=${!range} @click=${() => this.#take(side)}>${steps.sides[side]}</button>`;
    const controls = html`<div class="controls actions" part="controls">
      ${take("left")}${take("right")}
      <button @click=${() => this.#undo()}>${play.undo}</button>
      <button aria-pressed=${this.#hinted} aria-disabled=${!range} @click=${() => {
        this.#hinted = !this.#hinted;
        redraw();
      }}>${words.practice.hint}</button>
      <button @click=${() => this.#set([])}>${words.practice.restart}</button>
    </div>`;
    return arrange(this.#stage(position), [options, this.#status(position)], controls);
  }

  release() {
    this.#game.release();
  }
}
