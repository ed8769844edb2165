// Watching a run, step by step.

import { html, nothing } from "lit";
import type { Frame } from "../../api/types.js";
import { listingOf, plainText } from "../../listings/index.js";
import { list } from "../../locales/format.js";
import { answers, caption, workings } from "../../views/caption.js";
import { copyText } from "../../views/clipboard.js";
import { arrange } from "../../views/layout.js";
import { animateStep, reveal, stopMotion } from "../../views/motion.js";
import { aside, nameRange, sentence } from "../../views/narration.js";
import type { Context } from "../state/context.js";
import { type Watching, watchingOf } from "../state/showing.js";
import type { Action, State } from "../state/state.js";
import { codePanel } from "./code.js";
import { controls } from "./controls.js";
import { costLine } from "./cost.js";
import { drawings, inspectedFrame } from "./drawings.js";
import { speedOf } from "./playback.js";
import { paintMap } from "./table-map.js";

/** Above this many steps a second, motion is only flicker. */
const FASTEST_ANIMATED = 4;

export function watchKey({ key, shiftKey }: KeyboardEvent, playing: boolean): Action | undefined {
  const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  if (direction) return shiftKey ? { type: "jump", direction } : { type: "step", by: direction };
  if (key === "Home" || key === "End")
    return { type: "seek", step: key === "Home" ? 0 : Number.POSITIVE_INFINITY };
  return key === " " ? { type: playing ? "pause" : "play" } : undefined;
}

function captionOf(context: Context, { run, row, about, frame: current }: Watching, inspected?: Frame) {
  const { state, words, settings, playing, dispatch, narrate } = context;
  const frame = inspected ?? current;
  if (narrate) return caption({ ...narrate(frame, state), quiet: playing });
  const story = { row: row.nums, about, method: settings.method };
  const { event, choice, result } = frame;
  const { firstFlaw } = run.outline;
  const call = state.look.pointedCall;
  const unsound = event.kind === "finish" && !about.sound ? event : undefined;
  const flaw = unsound && !about.mistake && firstFlaw ? run.frame(firstFlaw).flaw : frame.flaw;
  const failing = unsound?.counterexample;
  const pointing = call && words.drawings.times(nameRange(row.nums, call, words), call.times);
  return caption({
    sentence: sentence(frame, story, words),
    quiet: playing,
    badge: about.mistake && words.controls.mistake,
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
      html`<button @click=${() => dispatch({ type: "enter", source: failing.join(", ") })}>${words.steps.tryRow(list(failing))}</button>`,
  });
}

function codeOf({ state, settings, words, dispatch, look }: Context, { run, row, step, frame }: Watching) {
  const { method, code: language } = settings;
  const { copied } = state.look;
  const copy = async () => {
    const worked = await copyText(plainText(listingOf(method, language, row.nums, true)));
    look({ copied: { language, worked } });
  };
  return codePanel(
    {
      listing: listingOf(method, language, row.nums),
      language,
      frame,
      copied: copied?.language === language ? copied.worked : undefined,
      copy,
      setLanguage: (code) => dispatch({ type: "choose", choices: { code } }),
      runTo: (line) => dispatch({ type: "seek", step: run.nextUse(step, line) ?? step }),
    },
    words,
  );
}

export function watchView(context: Context, watching: Watching) {
  const { panels } = context.settings;
  const inspected = inspectedFrame(context, watching);
  const side = [
    panels.has("caption") && captionOf(context, watching, inspected),
    panels.has("code") && codeOf(context, watching),
    panels.has("cost") && costLine(watching.frame.cost, context.words),
  ];
  return arrange(
    drawings(context, watching, inspected),
    side,
    panels.has("controls") && controls(context, watching),
  );
}

/** What a template cannot do: motion from the state `before`, scrolling and painting. */
export function finishWatchView(root: ShadowRoot, context: Context, watching: Watching, before: State) {
  const { state, playing } = context;
  const earlier = watchingOf(before);
  const moved = earlier?.frame !== watching.frame;
  if (moved || state.look.pointedCell) stopMotion(root);
  const speed = playing ? speedOf(state, watching) : 1;
  if (earlier?.run === watching.run && earlier.step === watching.step - 1 && speed <= FASTEST_ANIMATED) {
    animateStep(root, Math.min(900, 850 / speed));
  }
  // Pointing and unfolding leave the scrolling to the reader.
  const follows = moved || before.look === state.look;
  if (root.querySelector(".scroller:focus")) reveal(root, ".call.cursor");
  else if (follows) reveal(root, ".call.current");
  if (follows) reveal(root, ".code .lit");
  paintMap(root, context, watching);
}
