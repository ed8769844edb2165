// The theme's colours as data, for pictures that are drawn without its style sheet.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const ID = "virtual:palette";

const numberOf = (/** @type {string} */ hex) =>
  Number.parseInt(hex.length === 3 ? hex.replace(/./g, "$&$&") : hex, 16);

/** @returns {import("vite").Plugin} */
export const palette = () => ({
  name: "palette",
  resolveId: (id) => (id === ID ? `\0${id}` : undefined),
  load(id) {
    if (id !== `\0${ID}`) return undefined;
    const theme = readFileSync(join(root, "www/views/styles/theme.css"), "utf8");
    const colours = [...theme.matchAll(/--(\w+): [^;]*light-dark\(#(\w+), #(\w+)/g)];
    const [light, dark] = [2, 3].map((k) =>
      Object.fromEntries(colours.map((match) => [match[1], numberOf(match[k] ?? "")])),
    );
    return `export default ${JSON.stringify({ light, dark })};`;
  },
});
