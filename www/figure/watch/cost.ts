import { html } from "lit";
import type { Cost } from "../../api/types.js";
import { many } from "../../locales/format.js";
import type { Words } from "../../locales/index.js";

export function costLine(cost: Cost, { cost: words }: Words) {
  const count = (name: keyof Cost) => html`<span>${words[name]} <b>${many(cost[name])}</b></span>`;
  return html`<div class="cost" part="cost">
    <p>${count("calls")} ${count("cells")} ${count("memory")}</p>
  </div>`;
}
