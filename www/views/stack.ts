import { nothing, svg } from "lit";
import { num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import { coinFace, places } from "./coins.js";
import type { Geometry } from "./geometry.js";
import { arrow, label, type Point, path, small } from "./marks.js";
import { classes, type Scene, sameRange } from "./scene.js";

/** The linear method's stack, bottom at the left. Larger numbers stand higher, so peaks look like peaks. */
export function stack(scene: Scene, geometry: Geometry, words: Words) {
  const { font, foot, columns, pitchX, x } = geometry;
  const { event, range } = scene.focus;
  const peak = event?.kind === "fold" ? event.peak : [];
  const { items, height } = scene.stack?.(peak.length ? Math.max(1, columns - 2) : columns) ?? {
    items: [],
    height: 0,
  };
  const { placed, jump } = places(items);
  const levels = [...new Set([...items.map((item) => item.value), ...peak])].sort((a, b) => a - b);
  const floor = foot + font * 7.4;
  const at = (place: number, value: number): Point => [
    x(place),
    floor - font * (1.4 + (3.6 * levels.indexOf(value)) / Math.max(1, levels.length - 1)),
  ];
  const points = placed.map(({ item, place }) => at(place, item.value));
  const top = points.at(-1) ?? [0, 0];

  const number = ({ item, place }: (typeof placed)[number]) => {
    const { i, j } = item.range;
    return svg`<g role="listitem" aria-label=${num(item.value)} class=${classes("coin", item.owner, sameRange(item.range, range) && "current")}>
      <g aria-hidden="true">${coinFace(item.value, at(place, item.value), geometry, item.owner)}
      ${label(i === j ? `${i}` : `${i}–${j}`, [x(place), floor + font * 0.8], small(font), "index", pitchX)}</g>
    </g>`;
  };
  // The peak that has just gone is drawn small, beside the number that it became.
  const ghostAt = (k: number): Point => [
    top[0] + pitchX * (1.05 + k * 0.48),
    top[1] + font * (k === 1 ? -1 : 0.7),
  ];
  const ghost = (value: number, k: number) =>
    label(num(value), ghostAt(k), font * 0.8, "ghost", pitchX * 0.9);
  const slope = (k: number) =>
    `M${ghostAt(1)[0] + k * font * 0.3} ${top[1] - font * 0.45}l${k * font * 0.5} ${font * 0.6}`;

  return svg`<g aria-hidden="true">
      ${path(`M${x(-0.5)} ${foot + font * 1.4}V${floor}H${x(Math.max(columns, 1) - 0.5)}`, "bracket")}
      ${label(`${words.drawings.stack} (${height})`, [x(-0.5), foot + font * 0.7], small(font), "index from")}
      ${path(points.length ? `M${points.join("L")}` : "", "ridge")}
      ${jump > 0 ? path(`M${x(jump) - font * 0.6} ${floor - font * 0.5}h${font * 1.3}`, "dots") : nothing}
      ${peak.length ? svg`<g data-motion="leave" data-from="${-pitchX}px,0">${peak.map(ghost)}${path(slope(-1) + slope(1), "ridge")}</g>` : nothing}
      ${peak.length ? arrow([top[0] + pitchX * 0.95, top[1]], [top[0] + pitchX * 0.52, top[1]], font * 0.45, "") : nothing}
    </g>
    <g role=${items.length ? "list" : nothing} aria-label=${items.length ? words.drawings.stack : nothing} part="stack">${placed.map(number)}</g>`;
}
