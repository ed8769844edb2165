// Steps of a run, ready to be written at any moment of their motion.

import palettes from "virtual:palette";
import type { Frame } from "../api/types.js";
import { type State, settingsOf } from "../figure/state/state.js";
import { update } from "../figure/state/update.js";
import type { Told } from "../figure/watch/story.js";
import { rushAt, stepTimeline } from "../scene/beats.js";
import type { Palette } from "../scene/looks.js";
import { type Motion, stepMotion } from "../scene/motion.js";
import { crop, MARGIN } from "./crop.js";
import { type Part, sheetOf } from "./sheet.js";

/** The width of a blog's column. A wider picture is the same one, enlarged. */
export const COLUMN = 680;
/** A picture with a given shape is for a slide, and is laid out in this width. */
const SLIDE = 800;
const ROOM_FOR_CAPTION = 90;

export const MOST_STEPS = 300;

export interface Format {
  width: number;
  /** Without one, it is cropped to what is drawn. */
  height?: number;
  narrate?(frame: Frame, state: State): Told;
}

export interface Shot {
  title: string;
  /** How long its motion takes. */
  ms: number;
  parts: (Part & { motion?: Motion })[];
}

export interface Film {
  width: number;
  height: number;
  viewBox: [left: number, top: number, width: number, height: number];
  palette: Palette;
  shots: Shot[];
}

/** Each step moves from the one before it in `steps`: as in play at `speed`, or else as by hand. */
export function filmOf(
  state: State,
  steps: number[],
  { width, height, narrate }: Format,
  speed?: number,
): Film {
  const { theme, panels } = settingsOf(state);
  const palette = theme === "dark" ? palettes.dark : palettes.light;
  const laidOut = height ? SLIDE : Math.min(width, COLUMN);
  const room =
    height && (laidOut * height) / width - 2 * MARGIN - (panels.has("caption") ? ROOM_FOR_CAPTION : 0);
  const setting = { width: laidOut - 2 * MARGIN, height: room, palette, narrate };
  const rush = rushAt(speed);
  const sheets = steps.map((step) =>
    sheetOf(update(state, { type: "seek", step }), setting, step === steps.at(-1) ? undefined : rush),
  );
  const drawn = crop(sheets);
  const shots = sheets.map(({ title, frame, bands }, k): Shot => {
    const earlier = sheets[k - 1];
    const timeline = earlier?.frame.step === frame.step - 1 ? stepTimeline(frame, speed) : undefined;
    const parts = bands.flatMap((parts, band) =>
      parts.map((part, place) => {
        const before = earlier?.bands[band]?.[place]?.scene;
        const motion =
          timeline && before && part.moves ? stepMotion(before, part.scene, timeline) : undefined;
        return { ...part, x: part.x + MARGIN, y: part.y + (drawn.drops[band] ?? 0), motion };
      }),
    );
    return { title, ms: timeline?.ms ?? 0, parts };
  });
  const across = Math.max(laidOut, drawn.width, height ? (drawn.height * width) / height : 0);
  const down = height ? (across * height) / width : drawn.height;
  const viewBox: Film["viewBox"] = [
    Math.min(0, drawn.width - across) / 2,
    (drawn.height - down) / 2,
    across,
    down,
  ];
  return { width, height: height ?? Math.ceil((down * width) / across), viewBox, palette, shots };
}
