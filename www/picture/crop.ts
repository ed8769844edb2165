// Places the bands of a run's sheets, leaving out whatever none of them draws on.

import { marksIn } from "../scene/marks.js";
import type { Part, Sheet } from "./sheet.js";

export const MARGIN = 12;

/** The top and bottom of a part's boxes and texts. Its lines run between those. */
function extentOf({ y, scene }: Part) {
  const edges = [...scene.back, ...marksIn(scene.members)].flatMap(({ at, shapes }) =>
    shapes.flatMap(({ tag, attributes }) => {
      const top = at[1] + Number(attributes.y);
      const size = Number(attributes["font-size"]);
      if (tag === "text") return [top - size, top + size * 0.3];
      return tag === "rect" ? [top, top + Number(attributes.height)] : [];
    }),
  );
  return edges.length
    ? [Math.max(0, Math.min(...edges)) + y, Math.min(scene.height, Math.max(...edges)) + y]
    : [];
}

/** How far down each band goes, and the size of them all. */
export function crop(sheets: Sheet[]) {
  let height = MARGIN;
  const drops = (sheets[0]?.bands ?? []).map((_, k) => {
    const edges = sheets.flatMap(({ bands }) => bands[k]?.flatMap(extentOf) ?? []);
    if (!edges.length) return 0;
    const top = Math.min(...edges);
    const drop = Math.round(height - top);
    height += Math.max(...edges) - top + MARGIN;
    return drop;
  });
  const rights = sheets.flatMap(({ bands }) => bands.flat().map(({ x, scene }) => x + scene.width));
  return { drops, width: Math.max(0, ...rights) + 2 * MARGIN, height: Math.ceil(height) };
}
