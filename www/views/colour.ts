/** The red, green and blue of an element's colour, from 0 to 1. Its outline must mix that colour in sRGB. */
export const channelsOf = (element: Element) =>
  (getComputedStyle(element).outlineColor.match(/-?[\d.]+(e-\d+)?/g) ?? []).slice(0, 3).map(Number);
