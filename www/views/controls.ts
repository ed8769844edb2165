import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { many } from "../locales/format.js";
import type { Words } from "../locales/index.js";

import { menu } from "./widgets.js";

interface Transport {
  step: number;
  first: number;
  last: number;
  marks: Float64Array;
  part: string;
  playing: boolean;
  speed: number;
  seek(step: number): void;
  jump(direction: 1 | -1): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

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

/** From one cell at a time up to the whole run in ten seconds. */
function speeds(steps: number, current: number) {
  const fastest = Math.ceil(steps / 10);
  const tens = [1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e8, 1e10].filter((speed) => speed < fastest);
  const all = new Set([0.5, 1, 2, 4, ...tens, ...(fastest > 4 ? [fastest] : []), current]);
  return { fastest, all: [...all].sort((a, b) => a - b) };
}

export function controls(transport: Transport, { controls: words }: Words) {
  const { step, first, last, playing, speed, seek, jump } = transport;
  // aria-disabled keeps the focus on a button that has just reached the end.
  const button = (name: keyof typeof ICONS, atEnd: boolean, press: () => void) =>
    html`<button class="icon" aria-label=${words[name]} title=${words[name]} aria-disabled=${atEnd} @click=${press}>${icon(name)}</button>`;
  const stride = Math.ceil(transport.marks.length / MOST_TICKS);
  let ticks = "";
  for (let k = 0; k < transport.marks.length; k += stride) {
    const share = ((transport.marks[k] ?? 0) - first) / (last - first);
    if (share >= 0 && share <= 1) ticks += `M${share * 100} 0v1`;
  }
  const { fastest, all } = speeds(last - first, speed);
  const position = words.position(step, last);
  const action = playing ? "pause" : "play";
  const rates = all.map((rate): [string, string] => [
    `${rate}`,
    rate === fastest && rate > 4 ? words.inTenSeconds : words.rate(many(rate)),
  ]);

  return html`<div class="controls" part="controls">
    <div class="buttons">
      ${button("previousPart", step === first, () => jump(-1))}
      ${button("previous", step === first, () => seek(step - 1))}
      <button class="primary" @click=${transport.toggle}>${icon(action)}${words[action]}</button>
      ${button("next", step === last, () => seek(step + 1))}
      ${button("nextPart", step === last, () => jump(1))}
    </div>
    <div class="scrubber">
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><path d=${ticks}></path></svg>
      <input type="range" aria-label=${words.step} aria-valuetext=${playing ? nothing : position} min=${first} max=${last}
        .value=${live(`${step}`)} @input=${(event: Event) => seek(+(event.target as HTMLInputElement).value)}>
      <p class="position">${position} · ${transport.part}</p>
    </div>
    ${menu(words.speed, rates, `${speed}`, (rate) => transport.setSpeed(+rate))}
  </div>`;
}
