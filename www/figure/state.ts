import { methodInfo } from "../api/catalogue.js";
import type { InputError } from "../api/input-error.js";
import type { Frame, Numbers } from "../api/types.js";
import { start } from "../api/wasm.js";
import { prefersStillness } from "../views/motion.js";
import { openActivity } from "./activities.js";
import type { Activity, Context, CustomRun } from "./activity.js";
import { RowInput } from "./row-input.js";
import { type Mode, type RawSettings, readSettings, type Settings } from "./settings.js";
import { Watch } from "./watch/watch.js";

interface Properties extends RawSettings {
  nums?: string | Numbers;
  custom?: CustomRun;
  autoplay?: boolean;
  loop?: boolean;
}

/** What an element's properties come to: a row, checked settings, and an activity. */
export class FigureState {
  readonly input: RowInput;
  settings?: Settings;
  problem?: InputError | "no-wasm";
  activity?: Activity;
  readonly #properties: Properties;
  readonly #context: Context;
  /** The properties that were set since the state was last brought in line with them. */
  #touched = new Set<PropertyKey>(["nums"]);
  /** Each mode keeps its activity for as long as what it was made from stays the same. */
  readonly #kept = new Map<Mode, { madeFrom: unknown[]; activity: Activity }>();
  /** The step that the host asked for. It holds for a new row or method, until the figure moves on. */
  #asked?: unknown;
  #askedFrame?: Frame;
  /** The copy of the reader's row that `nums` was given, until the host has seen it. */
  #published?: Float64Array;
  /** What `nums` held when reading it was put off. */
  #held?: string | Numbers;
  #relayout = false;

  constructor(properties: Properties, context: Context, publish: (nums: Float64Array) => void) {
    this.#properties = properties;
    this.#context = context;
    this.input = new RowInput((entered) => {
      this.#published = entered?.slice();
      if (this.#published) publish(this.#published);
      context.redraw();
    });
  }

  get playback() {
    return this.activity instanceof Watch ? this.activity.playback : undefined;
  }

  touch(name: PropertyKey) {
    this.#touched.add(name);
    if (name === "nums") this.#held = undefined;
  }

  ask(step: unknown) {
    this.#asked = step;
    this.touch("step");
  }

  forgetStep() {
    this.#asked = undefined;
    this.touch("");
  }

  /** Whether the panes may have changed size since this was last asked. */
  takeRelayout() {
    const needed = this.#relayout;
    this.#relayout = false;
    return needed;
  }

  /** Brings the state in line with the properties. Getters call it, so they never lag a setter. */
  settled() {
    const movedOn = this.playback?.frame !== this.#askedFrame && !this.#touched.has("step");
    if (movedOn && this.#asked !== undefined) this.forgetStep();
    const touched = this.#touched;
    if (!touched.size) return this;
    this.#touched = new Set();
    try {
      start();
    } catch {
      this.problem = "no-wasm";
      return this;
    }
    const nums = this.#held ?? this.#properties.nums;
    if (touched.has("nums") && !(nums && nums === this.#published)) this.input.follow(nums ?? undefined);
    this.#held = this.#published = undefined;
    const settings = this.#check();
    if (this.input.good) this.#apply(settings, touched);
    return this;
  }

  /** Puts `settled` off. It checks the settings alone, which needs neither the row nor the core. */
  deferred() {
    if (this.settings && !this.#touched.size) return this.settings;
    const { nums } = this.#properties;
    // The host may use its array for something else before the row is read.
    if (this.#touched.has("nums") && nums !== this.#published) this.#held ??= (nums as number[])?.slice?.();
    return this.#check();
  }

  #check() {
    const { method, mode, theme, panels, code, from, to, speed, lang } = this.#properties;
    const step = this.#asked;
    [this.settings, this.problem] = readSettings({
      method,
      mode,
      theme,
      panels,
      code,
      from,
      to,
      speed,
      lang,
      step,
    });
    return this.settings;
  }

  #apply({ method, mode, from, to, step }: Settings, touched: Set<PropertyKey>) {
    const [{ custom, loop, autoplay }, reading, before] = [this.#properties, this.input.good, this.activity];
    const madeFrom = [
      reading,
      custom,
      { watch: method, play: "", practice: methodInfo(method).exercise }[mode],
    ];
    const kept = this.#kept.get(mode);
    const reused = kept?.madeFrom.every((part, k) => part === madeFrom[k]) ? kept.activity : undefined;
    if (before !== reused) before?.release?.();
    this.activity = reused ?? openActivity(this.#context, reading as NonNullable<typeof reading>, custom);
    this.#kept.set(mode, { madeFrom, activity: this.activity });
    this.#relayout ||= this.activity !== before || touched.has("panels") || touched.has("code");

    const { playback } = this;
    if (!playback) return;
    playback.loop = !!loop;
    playback.limit(from, to);
    // A host that mirrors `stepchange` back into `step` must not stop play.
    if ((!reused || touched.has("step")) && step !== playback.step)
      playback.seek(step ?? from ?? playback.run.firstChoice);
    this.#askedFrame = playback.frame;
    if (touched.has("autoplay") || !before) {
      if (autoplay && !prefersStillness()) playback.play();
      else playback.pause();
    }
  }
}
