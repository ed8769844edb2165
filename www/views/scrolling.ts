/** Brings the first match for `selector` to the middle of its scrolling box. */
export function reveal(root: ParentNode, selector: string) {
  const element = root.querySelector(selector);
  const scroller = element?.closest<HTMLElement>(".scroller");
  if (!element || !scroller) return;
  const inner = element.getBoundingClientRect();
  const outer = scroller.getBoundingClientRect();
  const sideways =
    element instanceof SVGElement ? (inner.left + inner.right - outer.left - outer.right) / 2 : 0;
  const down = (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  const scale = outer.width / scroller.offsetWidth || 1;
  scroller.scrollBy(sideways / scale, down / scale);
}
