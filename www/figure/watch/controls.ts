import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { many } from "../../locales/format.js";
import { menu } from "../../views/widgets.js";
import type { Context } from "../state/context.js";
import type { Watching } from "../state/showing.js";
import { fastestSpeed, marksOf } from "./playback.js";

const ICONS = {
  previousPart: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  nextPart: "M5 6l6 6-6 6M13 6l6 6-6 6",
  play: "M7 5l12 7-12 7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
};
const MOST_TICKS = 48;

const icon = (name: keyof typeof ICONS) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;

function speedMenu({ settings, words: { controls: words }, dispatch }: Context, watching: Watching) {
  const fastest = fastestSpeed(watching);
  const speed = settings.speed === "all" && !fastest ? 1 : settings.speed;
  const tens = [1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e8, 1e10].filter((speed) => speed < (fastest ?? 0));
  const numbers = [...new Set([0.5, 1, 2, 4, ...tens, speed === "all" ? 1 : speed])].sort((a, b) => a - b);
  const rates = numbers.map((rate): [string, string] => [`${rate}`, words.rate(many(rate))]);
  if (fastest) rates.push(["all", words.inTenSeconds]);
  return menu(words.speed, rates, `${speed}`, (rate) =>
    dispatch({ type: "choose", choices: { speed: rate === "all" ? rate : +rate } }),
  );
}

export function controls(context: Context, watching: Watching) {
  const { playing, dispatch } = context;
  const words = context.words.controls;
  const { step, first, last, frame } = watching;
  const marks = marksOf(watching.run);
  const seek = (step: number) => dispatch({ type: "seek", step });
  const stepBy = (by: number) => dispatch({ type: "step", by });
  const jump = (direction: 1 | -1) => dispatch({ type: "jump", direction });
  // aria-disabled keeps the focus on a button that has just reached the end.
  const button = (name: keyof typeof ICONS, atEnd: boolean, press: () => void) =>
    html`<button class="icon" aria-label=${words[name]} title=${words[name]} aria-disabled=${atEnd} @click=${press}>${icon(name)}</button>`;
  const stride = Math.ceil(marks.length / MOST_TICKS);
  let ticks = "";
  for (let k = 0; k < marks.length; k += stride) {
    const share = ((marks[k] ?? 0) - first) / (last - first);
    if (share >= 0 && share <= 1) ticks += `M${share * 100} 0v1`;
  }
  const position = words.position(step, last);
  const action = playing ? "pause" : "play";

  return html`<div class="controls" part="controls">
    <div class="buttons">
      ${button("previousPart", step === first, () => jump(-1))}
      ${button("previous", step === first, () => stepBy(-1))}
      <button class="primary" @click=${() => dispatch({ type: action })}>${icon(action)}${words[action]}</button>
      ${button("next", step === last, () => stepBy(1))}
      ${button("nextPart", step === last, () => jump(1))}
    </div>
    <div class="scrubber">
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><path d=${ticks}></path></svg>
      <input type="range" aria-label=${words.step} aria-valuetext=${playing ? nothing : position} min=${first} max=${last}
        .value=${live(`${step}`)} @input=${(event: Event) => seek(+(event.target as HTMLInputElement).value)}>
      <p class="position">${position} · ${context.words.steps.part(frame.part)}</p>
    </div>
    ${speedMenu(context, watching)}
  </div>`;
}
