import { svg } from "lit";
import type { Player } from "../api/types.js";
import { num, term } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import type { Geometry } from "./geometry.js";
import { badge, label, PLAYER_NUMBERS, plate, small } from "./marks.js";
import type { Box, Scene } from "./scene.js";

const MOST_TERMS = 20;

/** Each player's score, with the coins that make it up. */
export function piles(scene: Scene, { font: largest, foot }: Geometry, box: Box, words: Words) {
  const coins = scene.n > MOST_TERMS ? [] : scene.coins({ i: 0, j: 0 }, MOST_TERMS);
  const taken = coins.sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  const width = Math.min(box.width / 2 - 8, Math.max(largest * 9, 220));
  const font = Math.min(largest, width / 8);

  const pile = (player: Player, k: number) => {
    const [x, y] = [box.width / 2 + (k - 0.5) * (width + 12), foot + largest * 3.3];
    const values = taken.filter((coin) => coin.owner === player).map((coin) => coin.value);
    const sum = values.map((value, k) => (k ? term : num)(value)).join(" + ");
    const score = num(scene.scores?.[k] ?? 0);
    const fits = sum.length * small(font) * 0.56 < width;
    return svg`<g class="pile ${player}" role="img" aria-label="${words.players[player]}: ${score}">
      ${plate([x, y], width, largest * 5.2, font / 2)}
      ${badge(PLAYER_NUMBERS[player], [x - width / 2 + font, y - largest * 1.7], small(font), player)}
      ${label(words.players[player], [x, y - largest * 1.7], small(font) * 1.2)}
      ${label(score, [x, y], font * 1.6, "score", width - 12)}
      ${label(fits ? sum : "", [x, y + largest * 1.7], small(font), "index")}
    </g>`;
  };
  return svg`${pile("first", 0)}${pile("second", 1)}`;
}
