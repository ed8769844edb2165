import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { lesson as facts } from "../../api/teaching.js";
import type { PredictTheWinner } from "../../element.js";
import { menu } from "../../views/widgets.js";
import type { PageWords } from "../common/words.js";
import { CHAPTER_NAMES, type ChapterName } from "./chapters.js";
import { prediction } from "./prediction.js";
import { type Lesson, type LessonAction, nextBeat } from "./state.js";

interface Doors {
  dispatch(action: LessonAction): void;
  worksheets(): void;
  practise(row: number[]): void;
}

export function lessonKey({ key, ctrlKey }: KeyboardEvent): LessonAction | undefined {
  if (ctrlKey || (key !== "PageDown" && key !== "PageUp")) return undefined;
  return { type: "turn", direction: key === "PageDown" ? 1 : -1 };
}

export function lessonView(
  state: Lesson,
  figure: Element,
  { dispatch, worksheets, practise }: Doors,
  words: PageWords,
) {
  const { chapter, beat, guess, trying = false, showsCode = false, presenting = false } = state;
  const { lesson, sheets } = words;
  const texts = lesson.chapters(facts());
  const titleOf = (name: ChapterName) => `${CHAPTER_NAMES.indexOf(name) + 1}. ${texts[name].title}`;
  const titles = CHAPTER_NAMES.map((name): [ChapterName, string] => [name, titleOf(name)]);
  const toggle = (text: string, name: "trying" | "showsCode" | "presenting", on: boolean) =>
    html`<button aria-pressed=${on} @click=${() => dispatch({ type: "switch", switches: { [name]: !on } })}>${text}</button>`;
  const turn = (direction: 1 | -1) => dispatch({ type: "turn", direction });
  const atStart = chapter === CHAPTER_NAMES[0] && !beat && !trying;
  const atEnd = chapter === CHAPTER_NAMES.at(-1) && !trying && nextBeat(state, 1) === undefined;
  const asked = { answer: facts()[chapter].answer, revealed: beat > 0, guess };
  const question = () =>
    keyed(
      chapter,
      prediction(texts[chapter], asked, (guess) => dispatch({ type: "guess", guess }), words),
    );

  return html`<section class="lesson" aria-labelledby="chapter">
    <div class="lesson-text">
      <div><h2 id="chapter">${titleOf(chapter)}</h2><p>${texts[chapter].text}</p></div>
      <div class="prediction" aria-live="polite">${trying ? html`<p>${lesson.trying}</p>` : question()}</div>
    </div>
    ${figure}
    <div class="lesson-bar">
      ${menu(lesson.chapter, titles, chapter, (chapter) => dispatch({ type: "open", chapter }))}
      ${toggle(lesson.tryRow, "trying", trying)}
      ${toggle(lesson.code, "showsCode", showsCode)}
      ${toggle(presenting ? lesson.exit : lesson.present, "presenting", presenting)}
      ${presenting ? nothing : html`<button @click=${worksheets}>${sheets.title}</button>`}
      <span class="turners">
        <button aria-disabled=${atStart} @click=${() => turn(-1)}>${lesson.back}</button>
        <button class="primary" @click=${() => (atEnd ? practise(facts().play.row) : turn(1))}>${atEnd ? lesson.practise : beat || trying ? lesson.next : lesson.reveal}</button>
      </span>
    </div>
  </section>`;
}

/** What a template cannot do: the full screen, scrolling and the focus. Off the lesson, there is none. */
export function finishLessonView(figure?: PredictTheWinner, before?: Lesson, lesson?: Lesson) {
  const root = document.documentElement;
  root.classList.toggle("presenting", !!lesson?.presenting);
  // An iPhone has no full screen, and an iframe or a reload may be denied it. The large type works without.
  if (lesson?.presenting && !before?.presenting) root.requestFullscreen?.().catch(() => {});
  if (before?.presenting && !lesson?.presenting && document.fullscreenElement) document.exitFullscreen();
  if (!before || !lesson) return;
  if (lesson.chapter !== before.chapter) scrollTo(0, 0);
  if (!lesson.trying || before.trying) return;
  figure?.updateComplete.then(() => {
    const field = figure.renderRoot.querySelector("textarea");
    field?.focus();
    field?.select();
  });
}
