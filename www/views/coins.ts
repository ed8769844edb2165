import { nothing, svg } from "lit";
import type { Coin, Player, Side } from "../api/types.js";
import { num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import { BANDS, type Geometry } from "./geometry.js";
import { badge, label, overview, PLAYER_NUMBERS, type Point, path, plate, small } from "./marks.js";
import { classes, type Scene } from "./scene.js";

/** A number on a coin, with its owner's badge once it is taken. */
export function coinFace(value: number, [x, y]: Point, { font, width, gap }: Geometry, owner?: Player) {
  const height = font * 2;
  const wide = Math.min(width + gap / 4, Math.max(height, font * (num(value).length * 0.64 + 0.9)));
  return svg`${plate([x, y], wide, height, font)}${label(num(value), [x, y], font, "", wide - font / 4)}
    ${owner ? badge(PLAYER_NUMBERS[owner], [x + wide / 2 - font * 0.25, y - height / 2], small(font), owner) : nothing}`;
}

/** Places items side by side, leaving one place where their indices jump. */
export function places<Item extends { index: number }>(items: Item[]) {
  const jump = items.findIndex((item, k) => k > 0 && item.index - 1 !== items[k - 1]?.index);
  return { jump, placed: items.map((item, k) => ({ item, place: jump > 0 && k >= jump ? k + 1 : k })) };
}

export function coins(scene: Scene, geometry: Geometry, words: Words) {
  const { font, start, columns, pitchX, partial, x } = geometry;
  const { range, choice, event } = scene.focus;
  const shown = scene.coins(range ?? { i: 0, j: scene.n - 1 }, columns);
  const { jump, placed } = places(shown);
  const y = start + font * 2;
  const inside = ({ index }: Coin) => !range || (range.i <= index && index <= range.j);
  const marked = range ? placed.filter(({ item }) => inside(item)).map(({ place }) => place) : [];
  const [first = 0, last = 0] = [marked[0], marked.at(-1)];
  const choosing = choice || scene.take || event?.kind === "call";
  const sideOf = ({ index }: Coin): Side | undefined =>
    !choosing ? undefined : index === range?.i ? "left" : index === range?.j ? "right" : undefined;

  const coin = ({ item, place }: (typeof placed)[number]) => {
    const side = item.owner ? undefined : sideOf(item);
    const taken = item.owner ? `, ${words.drawings.takenBy(words.players[item.owner], item.turn ?? 0)}` : "";
    const take = side && scene.take && (() => scene.take?.(side));
    return svg`<g role="listitem" aria-label="${num(item.value)}${taken}" @click=${take}
      class=${classes("coin", item.owner, side, take && "pressable", !inside(item) && "outside", side && side === choice?.kept && "kept")}>
      <g aria-hidden="true">
        ${coinFace(item.value, [x(place), y], geometry, item.owner)}
        ${label(`${item.index}`, [x(place), y + font * 2.15], small(font), classes("index", side), pitchX)}
        ${item.turn && item.turn === scene.slip ? badge("!", [x(place) - font * 0.8, y - font], small(font), "wrong") : nothing}
      </g>
    </g>`;
  };

  return svg`<g aria-hidden="true">
      ${marked.length ? plate([(x(first) + x(last)) / 2, y], x(last) - x(first) + pitchX, font * 2.8, font * 1.4, "range") : nothing}
      ${jump > 0 ? path(`M${x(jump) - font * 0.6} ${y}h${font * 1.3}`, "dots") : nothing}
      ${partial ? overview([x(-0.5), start + (BANDS.coins + 0.3) * font], columns * pitchX, scene.n, range?.i ?? 0, range?.j ?? scene.n - 1) : nothing}
    </g>
    <g role="list" aria-label=${words.drawings.coins} part="coins">${placed.map(coin)}</g>`;
}
