import { LitElement, noChange, type PropertyDeclaration } from "lit";
import type { Frame, Method, Numbers } from "../api/types.js";
import { languageOf, WORDS } from "../locales/index.js";
import { styles } from "../views/styles/index.js";
import type { Context, CustomRun } from "./activity.js";
import { Boxes } from "./boxes.js";
import { offerKey } from "./keys.js";
import { placeholder } from "./placeholder.js";
import { PROPERTIES } from "./properties.js";
import type { BackgroundReader, Source } from "./row-input.js";
import type { Mode, Settings, Theme } from "./settings.js";
import { shell } from "./shell.js";
import { Sight } from "./sight.js";
import { FigureState } from "./state.js";
import { Surroundings } from "./surroundings.js";

/** `<predict-the-winner>`: attributes and actions make its state, and its state makes the picture. */
export class PredictTheWinner extends LitElement {
  static override styles = styles;
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };
  static override properties = PROPERTIES;

  /** `step` is kept from Lit, which reads every property once, and so would trace every figure. */
  static override get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit must see the class that is being registered.
    return [...super.observedAttributes, "step"];
  }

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

  readonly #sight = new Sight(
    this,
    () => this.#pace(),
    () => this.performUpdate(),
  );
  readonly #surroundings = new Surroundings(this, this.#sight);
  readonly #boxes = new Boxes(this);
  readonly #state = new FigureState(this, this.#context(), (nums) => this.#change({ nums }));
  #announced?: Frame;
  /** Whether a script has set `step` since the last update. That takes effect even out of sight. */
  #moved = false;
  /** What the last update did about the picture. Out of sight, it is put off. */
  #picture: "blank" | "drawn" | "stale" = "blank";

  constructor() {
    super();
    this.addEventListener("keydown", (event) => offerKey(event, this.#state.settled().activity));
  }

  /** The step that is showing. */
  get step(): number {
    return this.#playback()?.step ?? 0;
  }

  set step(step: number | string | null | undefined) {
    this.#ask(step);
  }

  /** How many steps the run has, whatever `from` and `to` are. */
  get stepCount(): number {
    return this.#playback()?.run.stepCount ?? 0;
  }

  get frame(): Frame | undefined {
    return this.#playback()?.frame;
  }

  get playing(): boolean {
    return this.#playback()?.playing ?? false;
  }

  /** @internal The last good row. */
  get row(): Float64Array | undefined {
    return this.#state.settled().input.good?.nums;
  }

  /** @internal The attributes that are in effect: checked, and with their defaults. */
  get settings(): Settings {
    return this.#state.settled().settings as Settings;
  }

  /** @internal */
  set backgroundReader(reader: BackgroundReader) {
    this.#state.input.background = reader;
  }

  /** @internal Reads a row as if the reader had typed it. */
  enter(source: Source) {
    this.#state.input.submit(source);
  }

  play() {
    this.#playback()?.play();
  }

  pause() {
    this.#playback()?.pause();
  }

  next() {
    this.#playback()?.seek(this.step + 1);
  }

  previous() {
    this.#playback()?.seek(this.step - 1);
  }

  /** The playback, once every change that was put off has been applied. */
  #playback() {
    const { playback } = this.#state.settled();
    if (this.hasUpdated && playback) {
      // Out of sight, nothing else would lead to the event for a change that was put off.
      this.#announced ??= playback.frame;
      if (this.#announced !== playback.frame) this.requestUpdate();
    }
    return playback;
  }

  get #words() {
    return WORDS[languageOf(this.lang ?? "") ?? this.#surroundings.language];
  }

  get #dark() {
    const theme = this.#state.settings?.theme ?? "auto";
    return theme === "auto" ? this.#surroundings.dark : theme === "dark";
  }

  #context(): Context {
    const figure = this;
    return {
      get words() {
        return figure.#words;
      },
      get settings() {
        return figure.settings;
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

  #ask(step: unknown) {
    this.#moved = this.hasUpdated;
    // Changes that were put off came first.
    if (!this.isUpdatePending) this.#playback();
    this.#state.ask(step);
    this.requestUpdate();
  }

  #change(properties: Partial<PredictTheWinner>) {
    if (properties.nums || properties.method) this.#state.forgetStep();
    Object.assign(this, properties);
    this.#announce("viewchange", properties);
  }

  #announce(type: string, detail: unknown) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration) {
    // Lit's constructor calls this before the private fields exist.
    if (name && #state in this && (name === "nums" || old !== this[name as keyof this]))
      this.#state.touch(name);
    super.requestUpdate(name, old, options);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null) {
    // `lang` is the browser's own property, which already follows its attribute.
    if (name === "lang") this.requestUpdate(name, old);
    else if (name === "step") this.#ask(value);
    else super.attributeChangedCallback(name, old, value);
  }

  override connectedCallback() {
    super.connectedCallback();
    // A step that was set before this script loaded hides the accessor.
    if (Object.hasOwn(this, "step")) this.#ask(this.step);
    Reflect.deleteProperty(this, "step");
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    // A figure that is only being moved is back in the document by then.
    queueMicrotask(() => this.isConnected || this.#state.activity?.release?.());
  }

  protected override shouldUpdate() {
    return this.isConnected;
  }

  protected override render() {
    const state = this.#state;
    if (this.#moved) state.settled();
    let body: unknown;
    if (this.#sight.wanted) {
      this.#picture = "drawn";
      body = state.settled().activity?.render();
    } else {
      const settings = state.deferred();
      if (this.#picture !== "blank") {
        this.#picture = "stale";
        return noChange;
      }
      body = placeholder(settings, this.nums);
    }
    return shell(
      state,
      body,
      { editable: !!this.editable, rules: !this.custom, dark: this.#dark },
      this.#words,
    );
  }

  protected override updated() {
    const { activity, playback } = this.#state;
    if (this.#picture === "drawn") {
      if (this.#state.takeRelayout()) this.#boxes.measure();
      activity?.updated?.();
    }
    this.#pace();
    const frame = playback?.frame;
    const changed = frame !== this.#announced && (this.#announced || this.#moved);
    this.#announced = frame;
    this.#moved = false;
    // After this update, since a listener may well set a property.
    if (frame && changed) queueMicrotask(() => this.#announce("stepchange", { step: frame.step, frame }));
  }

  /** Waits for the second pass too, in which the drawings take the size of their panes. */
  protected override async getUpdateComplete() {
    const done = this.#sight.demand();
    try {
      while (!(await super.getUpdateComplete()));
      return true;
    } finally {
      done();
    }
  }

  #pace() {
    const { playback, settings } = this.#state;
    playback?.pace(this.#sight.inView ? (settings?.speed ?? 0) : 0);
  }
}

// That second pass is meant.
PredictTheWinner.disableWarning?.("change-in-update");
