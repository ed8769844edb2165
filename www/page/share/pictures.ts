import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { PredictTheWinner } from "../../element.js";
import { type Picture, snapshot } from "./snapshot.js";

/** The width of a blog's column. */
export const PICTURE_WIDTH = 680;
export const MOST_GIF_STEPS = 120;
const PNG_SCALE = 2;

async function rasterise({ svg, width, height }: Picture, scale: number) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** Lays a figure out at the pictures' width, out of sight, for as long as `use` takes. */
export async function inStudio<T>(
  figure: PredictTheWinner,
  use: (figure: PredictTheWinner) => T | Promise<T>,
) {
  const studio = document.body.appendChild(document.createElement("div"));
  Object.assign(studio, { className: "studio", inert: true });
  studio.style.width = `${PICTURE_WIDTH}px`;
  try {
    await studio.appendChild(figure).updateComplete;
    return await use(figure);
  } finally {
    studio.remove();
  }
}

export const toSvg = (figure: PredictTheWinner) =>
  new Blob([snapshot(figure).svg], { type: "image/svg+xml" });

export const toPng = async (figure: PredictTheWinner) =>
  (await rasterise(snapshot(figure), PNG_SCALE)).canvas.convertToBlob();

interface Filming {
  from: number;
  to: number;
  speed: number;
  signal: AbortSignal;
  progress(done: number): void;
}

/** One frame a step, looping, with a rest on the last. */
export async function toGif(figure: PredictTheWinner, { from, to, speed, signal, progress }: Filming) {
  const gif = GIFEncoder();
  const delay = Math.max(50, 1000 / speed);
  for (let step = from; step <= to; step++) {
    figure.step = step;
    await figure.updateComplete;
    const context = await rasterise(snapshot(figure), 1);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 128);
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: step === to ? delay + 1500 : delay,
    });
    progress(step - from + 1);
    // Lets the page paint the progress, and notice a press of Cancel.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
