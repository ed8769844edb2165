import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Facts, lessonFacts } from "../../api/lesson-facts.js";
import { PredictTheWinner } from "../../element.js";
import type { ChapterWords } from "../../locales/en/lesson.js";
import { clamp } from "../../views/scene.js";
import { menu } from "../../views/widgets.js";
import type { Params } from "../address.js";
import { readInWorker } from "../reader.js";
import type { Page, Section } from "../section.js";
import { type Chapter, chapters } from "./chapters.js";
import { prediction } from "./prediction.js";
import { Presenting } from "./presenting.js";

/** Chapters of beats. Beat 0 asks for a prediction; the next reveals it, and the rest walk on. */
export class Lesson implements Section {
  readonly #page: Page;
  readonly #own = new PredictTheWinner();
  /** A second figure for the class's row, so that the lesson's own stays as it was left. */
  readonly #trial = new PredictTheWinner();
  readonly #presenting = new Presenting(() => this.#page.redraw());
  #content?: { facts: Facts; chapters: Chapter[] };
  #index = 0;
  #beat = 0;
  #guess?: number;
  #trying = false;
  #showsCode = false;

  constructor(page: Page) {
    this.#page = page;
    Object.assign(this.#trial, { editable: true, backgroundReader: readInWorker });
  }

  get figure() {
    return this.#trying ? this.#trial : this.#own;
  }

  get #lesson() {
    if (!this.#content) {
      const facts = lessonFacts();
      this.#content = { facts, chapters: chapters(facts) };
    }
    return this.#content;
  }

  get #chapter() {
    return this.#lesson.chapters[this.#index] as Chapter;
  }

  follow({ chapter, beat }: Params) {
    this.#show(
      Math.max(
        0,
        this.#lesson.chapters.findIndex(({ name }) => name === chapter),
      ),
      Math.floor(Number(beat)) || 0,
    );
  }

  params(): Params {
    return { chapter: this.#chapter.name, beat: this.#beat ? `${this.#beat}` : undefined };
  }

  #show(index: number, beat: number) {
    if (index !== this.#index || !beat) this.#guess = undefined;
    this.#index = index;
    const { name, steps, played } = this.#chapter;
    const { row, method } = this.#lesson.facts[name];
    this.#beat = clamp(beat, 0, steps.length - 1);
    this.#trying = false;
    const step = steps[this.#beat];
    // Until the answer is revealed, the figure cannot be stepped on to it.
    Object.assign(this.#own, {
      nums: row,
      method,
      step,
      to: this.#beat ? undefined : step,
      mode: played && !this.#beat ? "play" : "watch",
    });
    Object.assign(this.#trial, { method, mode: played ? "play" : "watch" });
  }

  #go(index: number, beat: number) {
    const newPlace = index !== this.#index;
    this.#show(index, beat);
    if (newPlace) scrollTo(0, 0);
    this.#page.moved(newPlace);
    this.#page.redraw();
  }

  #turn(direction: 1 | -1) {
    const [beat, index] = [this.#beat + direction, this.#index + direction];
    if (this.#trying) this.#go(this.#index, this.#beat);
    else if (this.#chapter.steps[beat] !== undefined) this.#go(this.#index, beat);
    else if (this.#lesson.chapters[index]) this.#go(index, direction > 0 ? 0 : Number.POSITIVE_INFINITY);
  }

  key({ key, ctrlKey }: KeyboardEvent) {
    if (ctrlKey || (key !== "PageDown" && key !== "PageUp")) return false;
    this.#turn(key === "PageDown" ? 1 : -1);
    return true;
  }

  #bar(texts: Record<keyof Facts, ChapterWords>) {
    const { lesson, sheets } = this.#page.words;
    const { chapters } = this.#lesson;
    const titles = chapters.map(({ name }, k): [string, string] => [
      `${k}`,
      `${k + 1}. ${texts[name].title}`,
    ]);
    const toggle = (name: string, on: boolean, set: (on: boolean) => void) =>
      html`<button aria-pressed=${on} @click=${() => {
        set(!on);
        this.#page.redraw();
      }}>${name}</button>`;
    const atEnd = this.#index === chapters.length - 1 && this.#beat === this.#chapter.steps.length - 1;
    return html`<div class="lesson-bar">
      ${menu(lesson.chapter, titles, `${this.#index}`, (index) => this.#go(+index, 0))}
      ${toggle(lesson.tryRow, this.#trying, (on) => {
        this.#trying = on;
        if (on) this.#selectRow();
      })}
      ${toggle(lesson.code, this.#showsCode, (on) => {
        this.#showsCode = on;
      })}
      ${toggle(this.#presenting.on ? lesson.exit : lesson.present, this.#presenting.on, (on) => this.#presenting.set(on))}
      ${this.#presenting.on ? nothing : html`<button @click=${() => this.#page.go({ view: "worksheet" })}>${sheets.title}</button>`}
      <span class="turners">
        <button aria-disabled=${!this.#index && !this.#beat} @click=${() => this.#turn(-1)}>${lesson.back}</button>
        <button class="primary" @click=${() => (atEnd ? this.#practise() : this.#turn(1))}>${atEnd ? lesson.practise : this.#beat || this.#trying ? lesson.next : lesson.reveal}</button>
      </span>
    </div>`;
  }

  async #selectRow() {
    // The figure is drawn only once the page has put it in place.
    await new Promise(requestAnimationFrame);
    const field = this.#trial.renderRoot.querySelector("textarea");
    field?.focus();
    field?.select();
  }

  #practise() {
    this.#presenting.set(false);
    this.#page.go({ mode: "practice", nums: this.#lesson.facts.play.row.join() });
  }

  render() {
    const { lesson } = this.#page.words;
    const { name, answer, drawings, wide } = this.#chapter;
    const texts = lesson.chapters(this.#lesson.facts);
    const words = texts[name];
    // On a projector the clicker does the stepping, and the drawing gets the controls' room.
    const controls = this.#presenting.on && !this.#trying ? "" : "controls";
    const shown = this.#showsCode && wide ? drawings.replace("table", "") : drawings;
    const panels = `${shown} ${controls} ${this.#showsCode ? "code" : wide ? "" : "caption"}`;
    if (this.figure.panels !== panels) this.figure.panels = panels;
    const guess = (guess: number) => {
      this.#guess = guess;
      this.#turn(1);
    };
    return html`<section class="lesson" aria-labelledby="chapter">
      <div class="lesson-text">
        <div><h2 id="chapter">${this.#index + 1}. ${words.title}</h2><p>${words.text}</p></div>
        <div class="prediction" aria-live="polite">${this.#trying ? html`<p>${lesson.trying}</p>` : keyed(name, prediction(words, { answer, revealed: this.#beat > 0, guess: this.#guess }, guess, lesson))}</div>
      </div>
      ${this.figure}${this.#bar(texts)}
    </section>`;
  }
}
