// The few shapes from which every drawing is made.

import { svg } from "lit";
import { DIGIT } from "./geometry.js";

export type Point = [x: number, y: number];

export const round = (length: number) => Math.round(length * 10) / 10;

/** Centred text, made smaller if it would be wider than `room`. */
export function label(text: string, [x, y]: Point, font: number, kind = "", room = Number.POSITIVE_INFINITY) {
  // Chinese characters are a whole em wide.
  const ems = text.length * DIGIT + (text.match(/[\u3000-\uffef]/g)?.length ?? 0) * (1 - DIGIT);
  const size = Math.min(font, room / ems);
  return svg`<text class=${kind} x=${round(x)} y=${round(y + size * 0.36)} font-size=${round(size)}>${text}</text>`;
}

/** The size of indices and other small print beside text of size `font`. */
export const small = (font: number) => Math.max(font * 0.62, Math.min(font, 11));

export const plate = ([x, y]: Point, width: number, height: number, radius: number, kind = "") =>
  svg`<rect class=${kind} x=${round(x - width / 2)} y=${round(y - height / 2)} width=${round(width)} height=${round(height)} rx=${round(radius)}></rect>`;

export const path = (outline: string, kind: string) => svg`<path class=${kind} d=${outline}></path>`;

/** An arrow with a head of length `size`, bowed to its left by `bow`. */
export function arrow([x0, y0]: Point, [x1, y1]: Point, size: number, kind: string, bow = 0) {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  const [bendX, bendY] = [
    (x0 + x1) / 2 + (bow * (y1 - y0)) / length,
    (y0 + y1) / 2 - (bow * (x1 - x0)) / length,
  ];
  const angle = Math.atan2(y1 - bendY, x1 - bendX);
  const [dx, dy] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const [neckX, neckY] = [x1 - dx, y1 - dy];
  const shaft = bow ? `Q${bendX} ${bendY} ` : "L";
  return svg`<g class="arrow ${kind}">
    <path class="shaft" stroke-width=${round(size * 0.36)} d="M${x0} ${y0}${shaft}${neckX + dx / 9} ${neckY + dy / 9}"></path>
    <path d="M${x1} ${y1}L${neckX - dy * 0.6} ${neckY + dx * 0.6}L${neckX + dy * 0.6} ${neckY - dx * 0.6}z"></path>
  </g>`;
}

/** A player's number, or another short mark, on a disc. */
export const badge = (text: string, at: Point, font: number, kind: string) =>
  svg`<g class="badge ${kind}" aria-hidden="true">${plate(at, font * 1.3, font * 1.3, kind === "second" ? font / 5 : font)}${label(text, at, font * 0.9)}</g>`;

export const PLAYER_NUMBERS = { first: "1", second: "2" };

/** A bar for a whole row of `count`, with the part from `from` to `to` picked out. */
export function overview([x, y]: Point, width: number, count: number, from: number, to: number) {
  const at = (index: number) => x + (width * index) / count;
  return svg`${path(`M${x} ${y}h${width}`, "track")}${path(`M${at(from)} ${y}H${at(to + 1)}`, "track here")}`;
}
