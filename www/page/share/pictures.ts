// A film as pixels: a PNG, a zip of them, or a GIF.

import { zipSync } from "fflate";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film, Shot } from "../../picture/film.js";
import { REST_MS } from "../../picture/playing.js";
import { still } from "../../picture/svg.js";
import { sequence } from "../../scene/basics.js";

/** A narrow picture gets more pixels, for sharp screens. */
const pngScale = ({ width }: Film) => (width < 1000 ? 2 : 1);

/** In a GIF: the time of a frame of motion, and the shortest that browsers honour. */
const FRAME_MS = 60;
const SHORTEST_MS = 20;
const CLEAR = 255;

export interface Watcher {
  signal: AbortSignal;
  /** From 0 to 1. */
  progress(done: number): void;
}

const canvasFor = ({ width, height }: Film, scale: number) =>
  Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  }).getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;

async function paint(context: CanvasRenderingContext2D, svg: string) {
  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, src: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
  );
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
}

async function pngOf(film: Film, shot: Shot) {
  const context = canvasFor(film, pngScale(film));
  await paint(context, still(film, shot));
  // `toBlob` waits for the browser to be idle, which can take a second.
  const bytes = atob(context.canvas.toDataURL().replace(/.*,/, ""));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

export const toPng = async (film: Film) =>
  new Blob([await pngOf(film, film.shots[0] as Shot)], { type: "image/png" });

/** One PNG for each step, numbered from 1 as slide programs expect. */
export async function toZip(film: Film, { signal, progress }: Watcher) {
  const files: Record<string, Uint8Array> = {};
  for (const [k, shot] of film.shots.entries()) {
    files[`step-${`${k + 1}`.padStart(3, "0")}.png`] = await pngOf(film, shot);
    progress((k + 1) / film.shots.length);
    signal.throwIfAborted();
  }
  return new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** The moments to show, and for how long. Steps that would be too quick for a GIF are left out, and the pace is kept. */
function momentsOf({ shots }: Film, speed: number) {
  const stride = Math.ceil((SHORTEST_MS * speed) / 1000);
  const stepMs = (stride * 1000) / speed;
  return shots.flatMap((shot, k) => {
    const isLast = k === shots.length - 1;
    if (k % stride && !isLast) return [];
    const count = Math.floor(shot.ms / FRAME_MS);
    const motion = sequence(1, count).map((frame) => ({ shot, phase: frame / (count + 1), delay: FRAME_MS }));
    return [...motion, { shot, phase: 1, delay: stepMs - count * FRAME_MS + (isLast ? REST_MS : 0) }];
  });
}

export async function toGif(film: Film, speed: number, { signal, progress }: Watcher) {
  const { width, height, shots } = film;
  const context = canvasFor(film, 1);
  const pixelsOf = async (shot: Shot, phase = 1) => {
    await paint(context, still(film, shot, phase));
    return context.getImageData(0, 0, width, height).data;
  };
  // One palette, from stills along the run, lets a frame hold only what has changed.
  const samples = new Uint8ClampedArray(4 * width * height * 4);
  for (const k of sequence(0, 4))
    samples.set(
      await pixelsOf(shots[Math.round((k * (shots.length - 1)) / 3)] as Shot),
      k * width * height * 4,
    );
  const palette = quantize(samples, CLEAR);
  const padded = sequence(0, CLEAR + 1).map((k) => palette[k] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  const moments = momentsOf(film, speed);
  let before: Uint8Array | undefined;
  for (const [k, { shot, phase, delay }] of moments.entries()) {
    const now = applyPalette(await pixelsOf(shot, phase), palette);
    const changes = now.slice();
    if (before) for (let at = 0; at < now.length; at++) if (now[at] === before[at]) changes[at] = CLEAR;
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : padded,
      delay,
      transparent: true,
      transparentIndex: CLEAR,
      dispose: 1,
    });
    before = now;
    progress((k + 1) / moments.length);
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
