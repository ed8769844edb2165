import { html, nothing } from "lit";
import { readNumber } from "../../api/read-row.js";
import type { ChapterWords } from "../../locales/en/lesson.js";
import { num } from "../../locales/format.js";
import { answerField } from "../../views/widgets.js";
import type { PageWords } from "../common/words.js";

interface Prediction {
  answer: number;
  revealed: boolean;
  guess?: number;
}

/** A chapter's question. Its answer is not in the document until it is revealed. */
export function prediction(
  { question, options, explanation }: ChapterWords,
  { answer, revealed, guess }: Prediction,
  predict: (guess: number) => void,
  { lesson: words, practice }: PageWords,
) {
  if (revealed) {
    const mark =
      guess === undefined
        ? nothing
        : html`<mark>${guess === answer ? words.right : words.wrong(options?.[guess] ?? num(guess))}</mark> `;
    return html`<p>${mark}<b>${words.answer(options?.[answer] ?? num(answer))}</b> ${explanation}</p>`;
  }
  const submit = (text: string, field: HTMLInputElement) => {
    const guess = readNumber(text);
    field.setCustomValidity(guess === undefined ? practice.unreadable : "");
    if (field.reportValidity()) predict(guess as number);
    return guess !== undefined;
  };
  return html`<p><b>${words.predict}</b> ${question}</p>
    ${
      options
        ? html`<div class="guesses">${options.map((option, k) => html`<button @click=${() => predict(k)}>${option}</button>`)}</div>`
        : html`<div class="guesses">${answerField({ id: "guess", label: words.guess, button: words.check, submit })}</div>`
    }`;
}
