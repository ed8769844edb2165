import { html, nothing } from "lit";
import type { CoreRun } from "../../api/run.js";
import type { Frame } from "../../api/types.js";
import { listingOf, plainText } from "../../listings/index.js";
import { list } from "../../locales/format.js";
import { answers, caption, workings } from "../../views/caption.js";
import { codePanel } from "../../views/code.js";
import { controls } from "../../views/controls.js";
import { costLine } from "../../views/cost.js";
import { arrange } from "../../views/layout.js";
import { animateStep, reveal } from "../../views/motion.js";
import { aside, nameRange, type Story, sentence } from "../../views/narration.js";
import type { Activity, Context, CustomRun } from "../activity.js";
import { copyText } from "../clipboard.js";
import { Playback } from "../playback.js";
import { Stage } from "./stage.js";

/** Above this many steps a second, motion is only flicker. */
const FASTEST_ANIMATED = 4;

/** Watching a run, step by step. */
export class Watch implements Activity {
  readonly playback: Playback;
  readonly #context: Context;
  readonly #story: Story;
  readonly #stage: Stage;
  readonly #narrate?: CustomRun["caption"];
  #drawnStep?: number;
  #stepped = false;
  #animations: Animation[] = [];
  #copied?: boolean;

  constructor(context: Context, run: CoreRun, story: Story, narrate?: CustomRun["caption"]) {
    this.#narrate = narrate;
    this.#context = context;
    this.#story = story;
    this.playback = new Playback(run, context.redraw);
    this.playback.stopsAtFlaw = story.about.mistake;
    this.#stage = new Stage(context, this.playback, story);
  }

  toggle() {
    if (this.playback.playing) this.playback.pause();
    else this.playback.play();
  }

  key({ key, shiftKey }: KeyboardEvent) {
    const { playback } = this;
    const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (direction && shiftKey) playback.jump(direction);
    else if (direction) playback.seek(playback.step + direction);
    else if (key === "Home") playback.seek(playback.first);
    else if (key === "End") playback.seek(playback.last);
    else if (key === " ") this.toggle();
    else return false;
    return true;
  }

  #caption(inspected?: Frame) {
    const { words, settings, useRow } = this.#context;
    const { run, playing } = this.playback;
    const story = this.#story;
    const frame = inspected ?? this.playback.frame;
    if (this.#narrate) return caption({ ...this.#narrate(frame, story.row), quiet: playing });
    const { event, choice, result } = frame;
    const call = this.#stage.pointedCall;
    const unsound = event.kind === "finish" && !story.about.sound ? event : undefined;
    const flaw =
      unsound && !story.about.mistake && run.firstFlaw ? run.frame(run.firstFlaw).flaw : frame.flaw;
    const failing = unsound?.counterexample;
    const pointing = call && words.drawings.times(nameRange(story.row, call, words), call.times);
    return caption({
      sentence: sentence(frame, story, words),
      quiet: playing,
      badge: story.about.mistake && words.controls.mistake,
      warning: flaw && words.steps.flaw(flaw),
      aside: inspected
        ? words.steps.inspecting(frame.step)
        : (pointing ?? aside(frame, story, settings.panels.has("table"), words)),
      detail: choice
        ? workings(choice, words)
        : unsound && result
          ? answers(words.steps.thisMethod, result, unsound.perfect, words)
          : nothing,
      action:
        failing &&
        html`<button @click=${() => useRow(failing)}>${words.steps.tryRow(list(failing))}</button>`,
    });
  }

  #code() {
    const { words, settings, change, redraw } = this.#context;
    const { playback } = this;
    const copy = async () => {
      this.#copied = await copyText(
        plainText(listingOf(settings.method, settings.code, this.#story.row, true)),
      );
      redraw();
    };
    return codePanel(
      {
        listing: listingOf(settings.method, settings.code, this.#story.row),
        language: settings.code,
        frame: playback.frame,
        copied: this.#copied,
        copy,
        setLanguage: (code) => {
          this.#copied = undefined;
          change({ code });
        },
        runTo: (line) => playback.seek(playback.run.handle.nextUse(playback.step, line) ?? playback.step),
      },
      words,
    );
  }

  #controls() {
    const { words, settings, change } = this.#context;
    const { playback } = this;
    const { step, first, last, marks, playing, frame } = playback;
    return controls(
      {
        step,
        first,
        last,
        marks,
        playing,
        part: words.steps.part(frame.part),
        speed: settings.speed,
        seek: (to) => playback.seek(to),
        jump: (direction) => playback.jump(direction),
        toggle: () => this.toggle(),
        setSpeed: (speed) => change({ speed }),
      },
      words,
    );
  }

  render() {
    const { words, settings } = this.#context;
    const { panels } = settings;
    const [stage, { step, frame }] = [this.#stage, this.playback];
    if (step !== this.#drawnStep) stage.forget();
    const { inspected } = stage;

    const side = [
      panels.has("caption") && this.#caption(inspected),
      panels.has("code") && this.#code(),
      panels.has("cost") && costLine(frame.cost, words),
    ];
    return arrange(stage.render(inspected), side, panels.has("controls") && this.#controls());
  }

  updated() {
    const { root, settings } = this.#context;
    const { step, playing } = this.playback;
    const moved = step !== this.#drawnStep;
    if (moved || this.#stage.pointedCell) {
      for (const animation of this.#animations.splice(0)) animation.cancel();
    }
    const speed = playing ? settings.speed : 1;
    if (step - 1 === this.#drawnStep && speed <= FASTEST_ANIMATED) {
      this.#animations = animateStep(root, Math.min(900, 850 / speed));
    }
    this.#stepped ||= moved && this.#drawnStep !== undefined;
    if (root.querySelector(".scroller:focus")) reveal(root, ".call.cursor");
    else if (moved || !this.#stepped) reveal(root, ".call.current");
    if (moved || !this.#stepped) reveal(root, ".code .lit");
    this.#stage.map?.paint();
    this.#drawnStep = step;
  }

  release() {
    this.playback.pause();
    this.playback.run.release();
  }
}
