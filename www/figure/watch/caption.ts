import { html, nothing } from "lit";
import { list } from "../../locales/format.js";
import { answers, caption, workings } from "../../views/caption.js";
import { aside, nameRange, sentence } from "../../views/narration.js";
import type { Context } from "../state/context.js";
import type { Watching } from "../state/showing.js";
import type { Attention } from "./attention.js";
import { rushOf } from "./pace.js";

function selection({ words, dispatch }: Context, { row, step }: Watching, { selected, game }: Attention) {
  if (!selected) return undefined;
  const { steps } = words;
  const seek = () => dispatch({ type: "seek", step: selected.step });
  return caption({
    sentence: steps.selected(selected, nameRange(row.nums, selected, words), !!game),
    aside: game && steps.unfolded,
    action:
      selected.step === step
        ? nothing
        : html`<button @click=${seek}>${steps.goToStep(selected.step)}</button>`,
  });
}

/** With a bench in the picture, the arithmetic is there and not here. */
export function captionOf(context: Context, watching: Watching, attention: Attention, hasBench: boolean) {
  const { state, words, settings, playing, dispatch, narrate } = context;
  const { run, row, about } = watching;
  const { inspected, selected } = attention;
  const frame = inspected ?? watching.frame;
  if (selected) return selection(context, watching, attention);
  if (narrate) return caption({ ...narrate(frame, state), quiet: playing });
  const badge = about.mistake && words.controls.mistake;
  // Nobody can read a sentence a step at such a speed.
  if (rushOf(context, watching))
    return caption({ sentence: words.ideas[settings.method], badge, quiet: true });
  const story = { row: row.nums, about, method: settings.method };
  const { event, choice, result } = frame;
  const { firstFlaw } = run.outline;
  const call = state.look.pointedCall;
  const unsound = event.kind === "finish" && !about.sound ? event : undefined;
  const flaw = unsound && !about.mistake && firstFlaw ? run.frame(firstFlaw).flaw : frame.flaw;
  const failing = unsound?.counterexample;
  const pointing = call && words.drawings.times(nameRange(row.nums, call, words), call.times);
  const comparison = unsound && result && answers(words.steps.thisMethod, result, unsound.perfect, words);
  return caption({
    sentence: sentence(frame, story, words),
    side: choice?.kept,
    quiet: playing,
    badge,
    warning: flaw && words.steps.flaw(flaw),
    aside: inspected
      ? words.steps.inspecting(frame.step)
      : (pointing ?? aside(frame, story, settings.panels.has("table"), words)),
    detail: choice && !hasBench ? workings(choice, words) : comparison,
    action:
      failing &&
      html`<button @click=${() => dispatch({ type: "enter", source: failing.join(", ") })}>${words.steps.tryRow(list(failing))}</button>`,
  });
}
