import { html } from "lit";
import type { Frame, Line } from "../../api/types.js";
import type { Listing } from "../../listings/index.js";
import { CODE_LANGUAGES, type CodeLanguage } from "../../listings/languages.js";
import { num } from "../../locales/format.js";
import type { Words } from "../../locales/index.js";
import { classes } from "../../views/scene.js";
import { copyLabel, menu } from "../../views/widgets.js";

interface CodeScene {
  listing: Listing;
  language: CodeLanguage;
  frame: Frame;
  /** What came of the last press of Copy. */
  copied?: boolean;
  copy(): void;
  setLanguage(language: CodeLanguage): void;
  runTo(line: Line): void;
}

/** The variables `left` and `right` get their move's colour. */
const tokens = (code: string) =>
  code.split(/(«.*?»|\b(?:left|right)\b)/).map((piece, k) => {
    if (k % 2 === 0) return piece;
    return piece[0] === "«"
      ? html`<span class=${piece.charAt(1)}>${piece.slice(2, -1)}</span>`
      : html`<b class=${piece}>${piece}</b>`;
  });

export function codePanel(
  { listing, language, frame, copied, copy, setLanguage, runTo }: CodeScene,
  { code: words }: Words,
) {
  const block = ({ line, code }: Listing[number]) =>
    line
      ? html`<button class=${classes(line === frame.line && "lit")} aria-current=${line === frame.line} title=${words.runTo} @click=${() => runTo(line)}>${tokens(code)}</button>`
      : html`<div>${tokens(code)}</div>`;
  return html`<div class="code" part="code" role="group" aria-label=${words.title}>
    <div class="bar">
      ${menu(words.language, CODE_LANGUAGES, language, setLanguage)}
      <button @click=${copy}>${copyLabel(copied, words)}</button>
    </div>
    <div class="scroller"><code>${listing.map(block)}</code></div>
    <p class="variables">${frame.variables.map(([name, value]) => html`<span><b class=${name}>${name}</b> = ${num(value)}</span> `)}</p>
  </div>`;
}
