// A figure as one SVG file. The drawings are the screen's own, with their styles written into
// them, and the text around them is set where the browser has laid it out.

const SVG = "http://www.w3.org/2000/svg";
const PRESENTATION = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "text-anchor",
  "font-weight",
  "font-style",
];
const GEOMETRY = new Set(["x", "y", "width", "height", "rx", "d", "transform", "font-size"]);
const LEFT_OUT = ".passing, .pager, .head, .bar, button";

/** Other programs know `rgb()`, but not the `color()` that a mix computes to. */
const portable = (value: string) =>
  value.replace(
    /color\(srgb (\S+) (\S+) ([^ )]+)\)/g,
    (_, ...channels) => `rgb(${channels.slice(0, 3).map((channel) => Math.round(channel * 255))})`,
  );

function add(parent: Element, name: string, attributes: Record<string, string | number>) {
  const element = parent.appendChild(document.createElementNS(SVG, name));
  for (const [key, value] of Object.entries(attributes))
    element.setAttribute(key, typeof value === "number" ? value.toFixed(1) : portable(value));
  return element;
}

function copyShapes(source: Element, into: Element) {
  for (const shape of source.querySelectorAll("rect, path, text")) {
    if (shape.closest(LEFT_OUT) || shape.getAttribute("d") === "") continue;
    const style = getComputedStyle(shape);
    const geometry = [...shape.attributes]
      .filter(({ name }) => GEOMETRY.has(name))
      .map(({ name, value }) => [name, value]);
    const looks = PRESENTATION.map((name) => [
      name,
      style.getPropertyValue(name).replaceAll("px", ""),
    ]).filter(([, value]) => value !== "normal");
    add(into, shape.localName, Object.fromEntries([...geometry, ...looks])).textContent = shape.textContent;
  }
}

/** The lines into which the browser has broken a text, each with its box. */
function linesOf(node: Text) {
  const [range, lines] = [new Range(), [] as { text: string; box: DOMRect; right: number }[]];
  for (const { 0: piece, index } of node.data.matchAll(/\s*\S/gu)) {
    range.setStart(node, index + piece.length - piece.trimStart().length);
    range.setEnd(node, index + piece.length);
    const [box, line] = [range.getBoundingClientRect(), lines.at(-1)];
    if (line && Math.abs(line.box.top - box.top) < 2)
      Object.assign(line, { text: line.text + piece.replace(/\s+/, " "), right: box.right });
    else lines.push({ text: piece.trimStart(), box, right: box.right });
  }
  return lines;
}

function copyNode(node: Node, into: Element) {
  if (node instanceof Text && node.parentElement) {
    const { color, fontSize, fontWeight, fontFamily } = getComputedStyle(node.parentElement);
    const font = {
      fill: color,
      "font-size": fontSize,
      "font-weight": fontWeight,
      "font-family": fontFamily.includes("mono") ? "monospace" : "inherit",
    };
    for (const { text, box, right } of linesOf(node)) {
      // The length keeps a line in its place where the reader has a wider font.
      add(into, "text", {
        ...font,
        x: box.left,
        y: box.top + box.height * 0.79,
        textLength: right - box.left,
        lengthAdjust: "spacingAndGlyphs",
      }).textContent = text;
    }
  }
  if (!(node instanceof Element) || node.matches(LEFT_OUT)) return;
  const { x, y, width, height } = node.getBoundingClientRect();
  if (node instanceof SVGSVGElement) return copyShapes(node, add(into, "svg", { x, y, width, height }));
  if (node instanceof HTMLCanvasElement)
    return void add(into, "image", { x, y, width, height, href: node.toDataURL() });
  const { backgroundColor, backgroundImage, borderLeftWidth, borderLeftColor, overflowX } =
    getComputedStyle(node);
  if (backgroundColor !== "rgba(0, 0, 0, 0)")
    add(into, "rect", { x, y, width, height, fill: backgroundColor });
  const stops = backgroundImage.match(/(rgb|color)\([^)]*\)/g);
  if (stops) {
    const gradient = add(into, "linearGradient", { id: "scale" });
    stops.forEach(
      (colour, k) => void add(gradient, "stop", { offset: k / (stops.length - 1), "stop-color": colour }),
    );
    add(into, "rect", { x, y, width, height, fill: "url(#scale)" });
  } else if (borderLeftWidth !== "0px")
    add(into, "rect", { x, y, width: borderLeftWidth, height, fill: borderLeftColor });
  const clipped =
    overflowX === "visible"
      ? into
      : add(into, "svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` });
  for (const child of node.childNodes) copyNode(child, clipped);
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export function snapshot(figure: Element): Picture {
  const root = figure.shadowRoot?.querySelector(".figure") ?? figure;
  for (const animation of root.getAnimations({ subtree: true })) animation.finish();
  const box = root.getBoundingClientRect();
  const [width, height] = [Math.floor(box.width), Math.floor(box.height)];
  const svg = add(document.createElement("div"), "svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": "system-ui, sans-serif",
  });
  add(svg, "title", {}).textContent =
    root.querySelector(".sentence")?.textContent ?? root.getAttribute("aria-label");
  copyNode(root, add(svg, "g", { transform: `translate(${-box.x} ${-box.y})` }));
  return { svg: new XMLSerializer().serializeToString(svg), width, height };
}
