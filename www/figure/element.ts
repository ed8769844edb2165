import { html, LitElement, nothing, type PropertyDeclaration } from "lit";
import type { InputError } from "../api/input-error.js";
import type { Frame, Method, Numbers } from "../api/types.js";
import { start } from "../api/wasm.js";
import { languageOf, WORDS } from "../locales/index.js";
import { editor } from "../views/editor.js";

import { prefersStillness } from "../views/motion.js";
import { classes } from "../views/scene.js";
import { styles } from "../views/styles/index.js";
import { openActivity } from "./activities.js";
import type { Activity, Context, CustomRun } from "./activity.js";
import { Boxes } from "./boxes.js";
import { keepTyping, offerKey } from "./keys.js";
import { message } from "./message.js";
import { type BackgroundReader, type Reading, RowInput, type Source } from "./row-input.js";
import { type Mode, readSettings, type Settings, type Theme } from "./settings.js";
import { Surroundings } from "./surroundings.js";
import { Watch } from "./watch/watch.js";

const flag = { converter: (value: string | null) => value !== null && value !== "false" };
// Text that is no number is kept, so that the message about it can quote it.
const numeric = {
  converter: (value: string | null) => (value?.trim() && !Number.isNaN(+value) ? +value : value),
};

/** `<predict-the-winner>`: attributes and actions make its state, and its state makes the picture. */
export class PredictTheWinner extends LitElement {
  static override styles = styles;
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };
  static override properties = {
    // Setting the same text again still replaces whatever the reader has typed since.
    nums: { hasChanged: () => true },
    method: {},
    mode: {},
    panels: {},
    code: {},
    theme: {},
    lang: { noAccessor: true },
    step: { noAccessor: true },
    from: numeric,
    to: numeric,
    speed: numeric,
    custom: { attribute: false },
    editable: flag,
    autoplay: flag,
    loop: flag,
  };

  declare nums?: string | Numbers;
  declare method?: Method;
  declare mode?: Mode;
  declare panels?: string;
  declare code?: string;
  declare theme?: Theme;
  declare from?: number;
  declare to?: number;
  declare speed?: number;
  declare editable?: boolean;
  declare autoplay?: boolean;
  declare loop?: boolean;
  /** @internal */
  declare custom?: CustomRun;

  readonly #surroundings = new Surroundings(this);
  readonly #boxes = new Boxes(this);
  readonly #input = new RowInput((entered) =>
    entered ? this.#change({ nums: entered }) : this.requestUpdate(),
  );
  /** The properties that were set since the state was last brought in line with them. */
  #unsettled = new Set<PropertyKey>(["nums"]);
  #problem?: InputError | "no-wasm";
  #settings?: Settings;
  #activity?: Activity;
  #subject?: { reading: Reading; method: Method; mode: Mode };
  /** The step that the host asked for, for as long as the figure has stayed on it. */
  #asked?: unknown;
  #askedFrame?: Frame;
  #announced?: Frame;
  #remeasure = false;

  /** The step that is showing. */
  get step(): number {
    return this.#playback?.step ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#asked = step;
    this.#unsettled.add("step");
    this.requestUpdate();
  }

  /** How many steps the run has, whatever `from` and `to` are. */
  get stepCount(): number {
    return this.#playback?.run.stepCount ?? 0;
  }

  get frame(): Frame | undefined {
    return this.#playback?.frame;
  }

  get playing(): boolean {
    return this.#playback?.playing ?? false;
  }

  /** @internal The last good row. */
  get row(): Float64Array | undefined {
    this.#settle();
    return this.#input.good?.nums;
  }

  /** @internal */
  set backgroundReader(reader: BackgroundReader) {
    this.#input.background = reader;
  }

  /** @internal Reads a row as if the reader had typed it. */
  enter(source: Source) {
    this.#input.submit(source);
  }

  play() {
    this.#playback?.play();
  }

  pause() {
    this.#playback?.pause();
  }

  next() {
    this.#playback?.seek(this.step + 1);
  }

  previous() {
    this.#playback?.seek(this.step - 1);
  }

  get #playback() {
    this.#settle();
    return this.#activity instanceof Watch ? this.#activity.playback : undefined;
  }

  get #words() {
    return WORDS[languageOf(this.lang ?? "") ?? this.#surroundings.language];
  }

  get #dark() {
    const theme = this.#settings?.theme ?? "auto";
    return theme === "auto" ? this.#surroundings.dark : theme === "dark";
  }

  #context(): Context {
    const figure = this;
    return {
      get words() {
        return figure.#words;
      },
      get settings() {
        return figure.#settings as Settings;
      },
      get root() {
        return figure.renderRoot;
      },
      get dark() {
        return figure.#dark;
      },
      boxes: this.#boxes,
      redraw: () => this.requestUpdate(),
      change: (attributes) => this.#change(attributes),
      useRow: (row) => this.enter(row.join(", ")),
    };
  }

  #change(properties: Partial<PredictTheWinner>) {
    if (properties.nums || properties.method) this.#asked = undefined;
    Object.assign(this, properties);
    this.dispatchEvent(new Event("viewchange", { bubbles: true, composed: true }));
  }

  /** Brings the state in line with the properties. Getters call it, so they never lag a setter. */
  #settle() {
    const changed = this.#unsettled;
    if (!changed.size) return;
    this.#unsettled = new Set();
    try {
      start();
    } catch {
      this.#problem = "no-wasm";
      return;
    }
    if (changed.has("nums") && (!this.nums || this.nums !== this.#input.good?.nums))
      this.#input.follow(this.nums ?? undefined);
    const { method, mode, theme, panels, code, from, to, speed, lang } = this;
    [this.#settings, this.#problem] = readSettings({
      method,
      mode,
      theme,
      panels,
      code,
      from,
      to,
      speed,
      lang,
      step: this.#asked,
    });
    this.#apply(this.#settings, changed);
  }

  #apply({ method, mode, from, to, step }: Settings, changed: Set<PropertyKey>) {
    const [reading, old] = [this.#input.good, this.#subject];
    if (!reading) return;
    const fresh =
      old?.reading !== reading || old.method !== method || old.mode !== mode || changed.has("custom");
    if (fresh) {
      this.#activity?.release?.();
      this.#activity = openActivity(this.#context(), reading, this.custom);
      this.#subject = { reading, method, mode };
    }
    this.#remeasure ||= fresh || changed.has("panels") || changed.has("code");
    const playback = this.#playback;
    if (!playback) return;
    playback.loop = !!this.loop;
    playback.limit(from, to);

    if (fresh || changed.has("step")) playback.seek(step ?? from ?? playback.run.firstChoice);
    this.#askedFrame = playback.frame;
    if (changed.has("autoplay") || (!old && this.autoplay)) {
      if (this.autoplay && !prefersStillness()) playback.play();
      else playback.pause();
    }
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration) {
    // Lit's constructor calls this before the private fields exist.
    if (name !== undefined && #unsettled in this && (name === "nums" || old !== this[name as keyof this]))
      this.#unsettled.add(name);
    super.requestUpdate(name, old, options);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null) {
    // `lang` is the browser's own property, which already follows its attribute.
    if (name === "lang") this.requestUpdate(name, old);
    else super.attributeChangedCallback(name, old, value);
  }

  constructor() {
    super();
    this.addEventListener("keydown", (event) => offerKey(event, this.#activity));
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    // A figure that is only being moved is back in the document by then.
    queueMicrotask(() => this.isConnected || this.#activity?.release?.());
  }

  protected override shouldUpdate() {
    return this.isConnected;
  }

  protected override willUpdate() {
    this.#settle();
  }

  protected override render() {
    const [input, words] = [this.#input, this.#words];
    const editable = !!this.editable && this.#problem !== "no-wasm";

    // A click on a drawing gives the keys to the figure, and not to the drawing's own cursor.
    const claimKeys = (event: MouseEvent) => {
      if (!(event.target as Element).closest(":not(.map) > .drawing")) return;
      event.preventDefault();
      (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    };
    return html`<div class="frame"><div class=${classes("figure themed", this.#dark && "dark")} part="figure" role="group" tabindex="0"
      lang=${words === WORDS.zh ? "zh-Hans" : "en"} aria-label=${words.controls.figure}
      @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping} @mousedown=${claimKeys} >
      <div class="head"><div class="entry">${editable ? editor(input, words) : nothing}${message(input, this.#problem, editable && !this.custom, words)}</div><slot name="methods"></slot></div>
      ${this.#activity?.render()}
    </div></div>`;
  }

  protected override updated() {
    if (this.#remeasure) this.#boxes.measure();
    this.#remeasure = false;
    this.#activity?.updated?.();
    const playback = this.#playback;
    playback?.pace(this.#surroundings.inView ? (this.#settings?.speed ?? 0) : 0);
    const [frame, before] = [playback?.frame, this.#announced];
    this.#announced = frame;
    if (this.#asked !== undefined && frame !== this.#askedFrame) {
      this.#asked = undefined;
      this.#unsettled.add("asked");
      this.requestUpdate();
    }
    if (frame && before && frame !== before) {
      this.dispatchEvent(
        new CustomEvent("stepchange", { detail: { step: frame.step, frame }, bubbles: true, composed: true }),
      );
    }
  }

  /** Waits for the second pass too, in which the drawings take the size of their panes. */
  protected override async getUpdateComplete() {
    while (!(await super.getUpdateComplete()));
    return true;
  }
}
