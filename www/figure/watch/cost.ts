import { html } from "lit";
import type { Cost } from "../../api/types.js";
import { many } from "../../locales/format.js";
import type { Words } from "../../locales/index.js";

export const counts = (cost: Cost, words: Words["cost"]) =>
  (["calls", "cells", "memory"] as const).map(
    (name) => html`<span>${words[name]} <b>${many(cost[name])}</b></span> `,
  );

export const costLine = (cost: Cost, words: Words) =>
  html`<div class="cost" part="cost"><p>${counts(cost, words.cost)}</p></div>`;
