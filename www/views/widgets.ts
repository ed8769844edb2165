import { html } from "lit";
import { live } from "lit/directives/live.js";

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
