// Motion shows cause. The drawing is always the finished step; animations only lead up to it, so
// cancelling them at any moment leaves the right picture.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function keyframes(element: SVGElement): Keyframe[] {
  const { motion, from } = element.dataset;
  const [away, home] = [`translate(${from})`, "translate(0,0)"];
  const setOff = [
    { transform: away, opacity: 1 },
    { transform: away, opacity: 1, offset: 0.3 },
  ];
  if (motion === "leave") return [{ transform: away }, { transform: home, offset: 0.3 }, { transform: home }];
  if (motion === "win")
    return [...setOff, { transform: home, opacity: 1, offset: 0.8 }, { transform: home, opacity: 0 }];
  if (motion === "lose")
    return [
      ...setOff,
      { opacity: 0.9, offset: 0.5 },
      { transform: home, opacity: 0, offset: 0.85 },
      { transform: home, opacity: 0 },
    ];
  const [early, late] = element.classList.contains("before") ? [1, 0] : [0, 1];
  const change = element.classList.contains("written") ? 0.75 : 0.15;
  return [
    { opacity: early },
    { opacity: early, offset: change },
    { opacity: late, offset: change + 0.1 },
    { opacity: late },
  ];
}

const running = new WeakMap<ParentNode, Animation[]>();

/** Plays the step that has just been drawn. */
export function animateStep(root: ParentNode, duration: number) {
  if (prefersStillness() || !root.querySelector("[data-motion]")) return;
  const moving = root.querySelectorAll<SVGElement>("[data-motion], .traveller text, .written");
  running.set(
    root,
    Array.from(moving, (element) => element.animate(keyframes(element), { duration })),
  );
}

export function stopMotion(root: ParentNode) {
  for (const animation of running.get(root)?.splice(0) ?? []) animation.cancel();
}

/** Brings the first match for `selector` to the middle of its scrolling box. */
export function reveal(root: ParentNode, selector: string) {
  const element = root.querySelector(selector);
  const scroller = element?.closest(".scroller");
  if (!element || !scroller) return;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const shift = (start: number, end: number, least: number, most: number) => (start + end - least - most) / 2;
  const sideways =
    element instanceof SVGElement ? shift(inner.left, inner.right, outer.left, outer.right) : 0;
  scroller.scrollBy(sideways, shift(inner.top, inner.bottom, outer.top, outer.bottom));
}
