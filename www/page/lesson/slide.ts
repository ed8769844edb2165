// One slide: the chapter's text, what this press has to say, and the drawing.

import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { watchingOf } from "../../figure/state/showing.js";
import { settingsOf } from "../../figure/state/state.js";
import { attentionOf } from "../../figure/watch/attention.js";
import { tell } from "../../figure/watch/story.js";
import { classes } from "../../scene/basics.js";
import { type Context, titleOf } from "./context.js";
import { pictureOf } from "./pictures/index.js";
import { slideAt, strayStep } from "./place.js";
import { answerOf, guesses, questionOf } from "./prediction.js";
import { prose, remarkOn, rowNotice, unbroken } from "./prose.js";
import { lessonFigureName } from "./state.js";

/** The figure's own sentence, which a slide shows with its other text and not beside the drawing. */
function stepSentence({ lesson: { own }, words }: Context) {
  const watching = watchingOf(own);
  if (!watching) return "";
  const { sentence, warning = "" } = tell(own, watching, attentionOf(own, watching), words);
  const text = typeof sentence === "string" ? sentence : sentence.look + sentence.keep + sentence.write;
  return html`${unbroken(text)} <span class="problem">${warning}</span>`;
}

function saying(context: Context) {
  const { lesson, texts, words } = context;
  const { plan, chapter, beat } = lesson;
  if (lesson.trying) return html`<p>${words.lesson.trying}</p>`;
  if (!beat) return [questionOf(context, lesson), guesses(context, lesson)];
  const remark = beat === 1 ? texts[chapter].explanation : remarkOn(context, chapter, slideAt(plan, lesson));
  const isOnSlide = strayStep(plan, lesson) === undefined && !lesson.own.look.selected;
  const said = remark && isOnSlide ? prose(context, lesson, beat, remark) : stepSentence(context);
  return beat === 1 ? html`<p>${answerOf(context, lesson)} ${said}</p>` : html`<p>${said}</p>`;
}

export function slideView(context: Context, figure: Element) {
  const { lesson, texts } = context;
  const { chapter, trying, showsCode } = lesson;
  const name = lessonFigureName(lesson);
  const isGame = !!name && settingsOf(lesson[name]).mode === "play";
  const kind = classes("slide", trying && "trying", isGame ? "game" : name && showsCode && "coded");
  return html`<section class=${kind} aria-labelledby="chapter">
    <div class="lesson-text">
      <div><h2 id="chapter">${titleOf(context, chapter)}</h2><p>${unbroken(texts[chapter].text)}</p></div>
      <div class="prediction" aria-live=${lesson.own.playing ? "off" : "polite"}>${keyed(chapter, saying(context))}</div>
      ${rowNotice(context, chapter)}
    </div>
    ${name ? figure : keyed(chapter, pictureOf(context, lesson))}
  </section>`;
}
