import type { Gestures, MapView } from "../../views/heat-map.js";
import type { Point } from "../../views/marks.js";
import { ARROW_KEYS } from "../../views/scene.js";
import type { Camera } from "./camera.js";

const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

const scrolls = (node: EventTarget) =>
  node instanceof HTMLElement && node.scrollHeight > node.clientHeight + 8;

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Wheel, drag, pinch and keys, as moves of the camera. */
export class MapGestures implements Gestures {
  readonly #camera: Camera;
  readonly #move: (move: (view: MapView) => void) => void;
  readonly #pointers = new Map<number, Point>();
  #dragged = 0;

  constructor(camera: Camera, move: (move: (view: MapView) => void) => void) {
    this.#camera = camera;
    this.#move = move;
  }

  /** The wheel belongs to the page, unless the reader has chosen the map or the page cannot scroll. */
  readonly wheel = (event: WheelEvent) => {
    const pageScrolls = parent !== window || event.composedPath().some(scrolls);
    if (pageScrolls && !event.ctrlKey && !(event.currentTarget as Element).matches(":focus")) return;
    event.preventDefault();
    const factor =
      2 ** (-Math.sign(event.deltaY) * Math.min(0.5, Math.abs(event.deltaY) / (event.ctrlKey ? 40 : 200)));
    this.#move((view) => this.#camera.zoom(view, factor, pointOf(event)));
  };

  readonly pointer = (event: PointerEvent) => {
    const [pointers, now] = [this.#pointers, pointOf(event)];
    const before = pointers.get(event.pointerId);
    if (event.type === "pointerdown") {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#dragged = pointers.size ? Number.POSITIVE_INFINITY : 0;
      pointers.set(event.pointerId, now);
    } else if (before && event.type === "pointermove") {
      const other = [...pointers.values()].find((point) => point !== before);
      const apart = ([x, y]: Point, [otherX, otherY]: Point) => Math.hypot(x - otherX, y - otherY) || 1;
      pointers.set(event.pointerId, now);
      this.#dragged += apart(now, before);
      if (other)
        this.#move((view) => this.#camera.zoom(view, apart(now, other) / apart(before, other), other));
      else
        this.#move((view) => view.zoomed && this.#camera.pan(view, before[0] - now[0], before[1] - now[1]));
    } else if (pointers.delete(event.pointerId) && event.type === "pointerup" && this.#dragged < 6) {
      this.#move((view) => this.#camera.pan(view, now[0] - view.width / 2, now[1] - view.height / 2));
    }
  };

  readonly key = (event: KeyboardEvent) => {
    const [pan, zoom] = [ARROW_KEYS[event.key], ZOOMS[event.key]];
    if ((!pan && !zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move((view) =>
      pan
        ? this.#camera.pan(view, (pan[0] * view.width) / 5, (pan[1] * view.height) / 5)
        : this.#camera.zoom(view, zoom ?? 1),
    );
  };
}
