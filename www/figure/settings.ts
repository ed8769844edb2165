// Attributes, checked and typed.

import { aboutMethod, catalogue } from "../api/catalogue.js";
import { attempt, InputError } from "../api/input-error.js";
import type { Method } from "../api/types.js";
import { CODE_LANGUAGES, type CodeLanguage } from "../listings/index.js";
import { languageOf } from "../locales/index.js";

const MODES = ["watch", "play", "practice"] as const;
const THEMES = ["auto", "light", "dark"] as const;
const DEFAULT_PANELS = ["coins", "table", "array", "tree", "stack", "caption", "controls"] as const;
const PANELS = [...DEFAULT_PANELS, "code", "cost"] as const;

export type Mode = (typeof MODES)[number];
export type Theme = (typeof THEMES)[number];
type Panel = (typeof PANELS)[number];

export interface Settings {
  method: Method;
  mode: Mode;
  theme: Theme;
  panels: ReadonlySet<Panel>;
  code: CodeLanguage;
  step?: number;
  from?: number;
  to?: number;
  speed: number;
}

const given = (value: unknown) => (value === null || value === undefined ? "" : String(value).trim());

function refuse(name: string, value: string, allowed: readonly string[]): never {
  throw new InputError({ code: "unknown-value", name, value: value.slice(0, 40), allowed: [...allowed] });
}

function oneOf<Name extends string>(
  name: string,
  value: unknown,
  allowed: readonly Name[],
): Name | undefined {
  const text = given(value);
  return text
    ? (allowed.find((option) => option === text.toLowerCase()) ?? refuse(name, text, allowed))
    : undefined;
}

function stepOf(name: string, value: unknown, least = 0): number | undefined {
  const text = given(value);
  if (!text) return undefined;
  return /^\d+$/.test(text) && +text >= least
    ? +text
    : refuse(name, text, [`${least}`, `${least + 1}`, `${least + 2}…`]);
}

export type RawSettings = Partial<Record<keyof Settings | "lang", unknown>>;

/** A wrong value gives way to the default, so that the figure still works beside the message. */
export function readSettings(raw: RawSettings): [Settings, InputError?] {
  const checked = attempt(() => check(raw));
  if (!(checked instanceof InputError)) return [checked];
  const { name } = checked.details as { name: string };
  return [readSettings({ ...raw, [name]: undefined })[0], checked];
}

function check(raw: RawSettings): Settings {
  const [lang, speed] = [given(raw.lang), given(raw.speed) || "1"];
  if (lang && !languageOf(lang)) refuse("lang", lang, ["en", "zh"]);
  if (!(+speed > 0 && +speed < 1e15)) refuse("speed", speed, ["0.5", "1", "2", "100…"]);

  const code = oneOf("code", raw.code, Object.keys(CODE_LANGUAGES) as CodeLanguage[]);
  const named = given(raw.panels)
    .split(/[\s,]+/)
    .flatMap((panel) => oneOf("panels", panel, PANELS) ?? []);
  const methods = catalogue.methods.map(({ name }) => name);
  const method = oneOf("method", raw.method, methods) ?? "diagonal";
  const possible = ["coins", ...aboutMethod(method).views, "caption", "controls", "code", "cost"];
  if (named.length && !named.some((panel) => possible.includes(panel)))
    refuse("panels", named.join(" "), possible);
  const asksForCode = raw.code !== null && raw.code !== undefined;
  const from = stepOf("from", raw.from);
  return {
    method,
    mode: oneOf("mode", raw.mode, MODES) ?? "watch",
    theme: oneOf("theme", raw.theme, THEMES) ?? "auto",
    panels: new Set<Panel>(named.length ? named : asksForCode ? [...DEFAULT_PANELS, "code"] : DEFAULT_PANELS),
    code: code ?? "python",
    step: stepOf("step", raw.step),
    from,
    to: stepOf("to", raw.to, from),
    speed: +speed,
  };
}
