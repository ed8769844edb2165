import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../locales/index.js";

/** A drop-down list of `options`, which maps each value to its name. */
export const menu = <Value extends string>(
  name: string,
  options: Record<Value, string> | [Value, string][],
  current: Value,
  choose: (value: Value) => void,
) =>
  html`<select aria-label=${name} title=${name} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as Value)}>
    ${(Array.isArray(options) ? options : Object.entries<string>(options)).map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;

/** A Copy button's text, by what came of its last press, if any. */
export const copyLabel = (worked: boolean | undefined, words: Words["code"]) =>
  worked === undefined ? words.copy : worked ? words.copied : words.notCopied;
