import { html, nothing } from "lit";
import { catalogue } from "../api/catalogue.js";
import { call } from "../api/wasm.js";
import { list } from "../locales/format.js";
import { randomSeed } from "./row-tools.js";
import type { PageWords } from "./words.js";

const CHALLENGES = ["trap", "break", "parity"] as const;
export type Challenge = (typeof CHALLENGES)[number];

export const isChallenge = (name?: string): name is Challenge =>
  CHALLENGES.some((challenge) => challenge === name);

export function startingRow(challenge: Challenge) {
  if (challenge === "break") return [8, 5, 3, 2];
  return call((core) =>
    challenge === "trap" ? core.greedTrap(randomSeed()) : core.randomRow(randomSeed(), 6),
  );
}

export function challengeButtons(
  current: Challenge | undefined,
  { challenges }: PageWords,
  choose: (challenge: Challenge) => void,
) {
  return html`<div class="choices" slot="methods" role="group" aria-label=${challenges.title}>
    ${CHALLENGES.map((name) => html`<button aria-pressed=${name === current} @click=${() => choose(name)}>${challenges.names[name]}</button>`)}
  </div>`;
}

function parityNotice(row: Float64Array, use: (row: number[]) => void, { challenges }: PageWords) {
  const facts = call((core) => core.parity(row));
  const offer = (row: number[], k: number) =>
    html`<button @click=${() => use(row)}>${challenges.parityLimits[k]}: ${list(row)}</button> `;
  return html`${challenges.parity(facts)} ${call((core) => core.parityCounterexamples()).map(offer)}`;
}

function greedNotice(challenge: Challenge, row: Float64Array, { challenges }: PageWords) {
  const trial = call((core) => core.tryGreed(row));
  if (challenge === "trap" && trial.verdict === "throws-it-away") return challenges.trap;
  return html`${challenges.break} <b>${challenges.verdict(trial)}</b>`;
}

/** The task, and the core's verdict on the row that is in the figure. */
export function challengeNotice(
  challenge: Challenge,
  row: Float64Array,
  use: (row: number[]) => void,
  words: PageWords,
) {
  if (row.length > catalogue.traceLimit) return nothing;
  const text = challenge === "parity" ? parityNotice(row, use, words) : greedNotice(challenge, row, words);
  return html`<p class="notice challenge" role="status">${text}</p>`;
}
