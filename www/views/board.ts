import { html, nothing } from "lit";
import type { Words } from "../locales/index.js";
import { coins } from "./coins.js";
import { measure } from "./geometry.js";
import { piles } from "./piles.js";
import { rollingArray } from "./rolling-array.js";
import type { Box, Scene } from "./scene.js";
import { stack } from "./stack.js";
import { table } from "./table.js";

/** The coins, and under them whatever shares their columns. */
export function board(scene: Scene, box: Box, words: Words) {
  const geometry = measure(box, scene);
  const { shows } = scene;
  return html`<svg class="drawing" width=${box.width} height=${box.height} viewBox="0 0 ${box.width} ${box.height}" stroke-width=${Math.max(1.2, geometry.font / 14)}>
    ${shows.has("coins") ? coins(scene, geometry, words) : nothing}
    ${shows.has("table") ? table(scene, geometry, words) : nothing}
    ${shows.has("array") ? rollingArray(scene, geometry, words) : nothing}
    ${shows.has("stack") ? stack(scene, geometry, words) : nothing}
    ${shows.has("piles") ? piles(scene, geometry, box, words) : nothing}
  </svg>`;
}
