// Turns the listings into highlighted lines at build time, so that no highlighter is shipped.

import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { codeToTokensBase } from "shiki";

/** A comment such as `# @base` ties its line to the frames with that label. */
const LABEL = /\s*(?:#|\/\/) @(\w+)$/;

// The colours only tell the kinds of token apart; the style sheet has the real ones.
/** @type {Record<string, string>} */
const KINDS = { "#000001": "k", "#000002": "n", "#000003": "c" };
const theme = {
  name: "kinds",
  fg: "#000000",
  settings: [
    { scope: ["keyword", "storage", "constant.language"], settings: { foreground: "#000001" } },
    { scope: ["keyword.operator", "storage.modifier.import"], settings: { foreground: "#000000" } },
    { scope: ["constant.numeric"], settings: { foreground: "#000002" } },
    { scope: ["comment"], settings: { foreground: "#000003" } },
  ],
};

/**
 * `file?listing` gives one string: on each line a label, a tab, and code in which a token is
 * written `«kind text»`. One string compresses far better than nested arrays.
 * @returns {import("vite").Plugin}
 */
export function listings() {
  return {
    name: "listings",
    enforce: "pre",
    async load(id) {
      const [file = "", query] = id.split("?");
      if (!new URLSearchParams(query).has("listing")) return;
      this.addWatchFile(file);
      const lines = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
      const code = lines.map((line) => line.replace(LABEL, "")).join("\n");
      const lang = /** @type {import("shiki").BundledLanguage} */ (extname(file).slice(1));
      const marked = (await codeToTokensBase(code, { lang, theme })).map((tokens, index) => {
        const text = tokens.map(({ content, color = "" }) =>
          KINDS[color] ? `«${KINDS[color]}${content}»` : content,
        );
        return `${lines[index]?.match(LABEL)?.[1] ?? ""}\t${text.join("")}`;
      });
      return `export default ${JSON.stringify(marked.join("\n"))};`;
    },
  };
}
