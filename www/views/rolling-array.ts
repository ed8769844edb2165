import { nothing, svg } from "lit";
import type { Slot } from "../api/types.js";
import { dp, num } from "../locales/format.js";
import type { Words } from "../locales/index.js";
import { type Geometry, pageOf } from "./geometry.js";
import { arrow, badge, label, overview, type Point, path, plate, small } from "./marks.js";
import { classes, type Scene } from "./scene.js";
import { travellers } from "./table-marks.js";

export function rollingArray(scene: Scene, geometry: Geometry, words: Words) {
  const { font, foot, columns, pitchX, gap, partial } = geometry;
  const { write, reads = [], choice } = scene.focus;
  const touched = [write, ...reads].flatMap((cell) => cell?.slot ?? []);
  const from = touched.length ? pageOf(Math.min(...touched), columns, scene.n) : geometry.left;
  const slots = scene.slots?.(from, from + columns) ?? [];
  const [y, height] = [foot + font * 3.2, font * 2];
  const centre = (index = 0): Point => [geometry.x(index - from), y];
  const sideOf = (index?: number) => reads.find((read) => read.slot === index)?.side;

  const roomForNames = pitchX > small(font) * dp({ i: scene.n - 1, j: scene.n - 1 }).length * 0.56;

  const slot = ({ index, cell, age }: Slot) => {
    const [at, current] = [centre(index), index === write?.slot];
    const held = cell
      ? `${num(cell.value)}, ${dp(cell)}, ${words.drawings.ages[age]}`
      : words.drawings.waiting;
    const side = sideOf(index);
    const under = (text: string, ems: number) =>
      label(text, [at[0], y + font * ems], small(font), "index", pitchX * 1.15);
    return svg`<g role="listitem" aria-label="${words.drawings.slot(index)}: ${held}" @click=${() => scene.pickSlot?.(index)}
      class=${classes("cell slot", cell ? `filled ${age}` : "waiting", current ? "current" : side && `read ${side}`, scene.pickSlot && "pressable")}>
      <g aria-hidden="true">
        ${plate(at, pitchX - Math.min(gap, 4), height, 2)}
        ${cell ? label(num(cell.value), at, font, current ? "written" : "", pitchX - 6) : nothing}
      </g>
    </g><g aria-hidden="true">${under(`${index}`, 1.55)}${cell && roomForNames ? under(dp(cell), 2.45) : nothing}</g>`;
  };

  /** Spans the run of slots of one age that starts here. */
  const bracket = ({ index, age }: Slot, k: number) => {
    if (age === "idle" || age === slots[k - 1]?.age) return nothing;
    const after = slots.slice(k).find((slot) => slot.age !== age)?.index ?? from + columns;
    const [[first], [last]] = [centre(index), centre(after - 1)];
    const [start, width] = [first - pitchX / 2 + 3, last - first + pitchX - 6];
    return svg`${path(`M${start} ${y - font * 1.25}v${-font * 0.3}h${width}v${font * 0.3}`, `bracket ${age}`)}
      ${label(words.drawings.ages[age], [(first + last) / 2, y - font * 2.15], small(font) * 1.15, `age ${age}`, width + gap)}`;
  };

  const [writeX] = centre(write?.slot);
  const neighbour = reads.find((read) => read.slot !== write?.slot);
  const heading = Math.sign(writeX - centre(neighbour?.slot)[0]);
  const [edge, size] = [writeX - (heading * pitchX) / 2, Math.max(6, font * 0.45)];
  const lostAt: Point = [writeX, y + font * 3.95];

  return svg`<g role="list" aria-label=${words.drawings.array} part="array">${slots.map(slot)}</g>
    <g aria-hidden="true">
      ${slots.map(bracket)}
      ${partial ? overview([geometry.x(-0.5), foot + font * 8.6], columns * pitchX, scene.n, from, from + columns - 1) : nothing}
      ${neighbour ? arrow([edge - heading * size, y + font * 0.68], [edge + heading * size, y + font * 0.68], size, classes(neighbour.side, neighbour.side !== choice?.kept && "dropped")) : nothing}
      ${travellers(scene, { ...geometry, height }, centre(write?.slot), (read) => (read.slot === write?.slot ? lostAt : centre(read.slot)))}
      ${
        write?.replaced
          ? svg`<g class="lost ${sideOf(write.slot)}" data-motion="leave" data-from="0,${y - lostAt[1]}px">
              ${plate(lostAt, pitchX - gap, font * 1.5, font / 4)}${label(num(write.replaced.value), lostAt, font, "", pitchX - gap - 2)}
              ${badge("✕", [writeX + (pitchX - gap) / 2 + font * 0.15, lostAt[1]], font * 0.62, "")}
            </g>`
          : nothing
      }
    </g>`;
}
