import { readFileSync } from "node:fs";

export const readDoc = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

/** The code of each fenced block with exactly this label. */
export const blocksOf = (name, label) =>
  [...readDoc(name).matchAll(new RegExp(`^\`\`\`${label}\\r?\\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );
