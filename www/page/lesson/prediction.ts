import { html, nothing } from "lit";
import type { ChapterWords } from "../../locales/en/lesson.js";
import { num } from "../../locales/format.js";
import type { PageWords } from "../words.js";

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
  words: PageWords["lesson"],
) {
  if (revealed) {
    const mark =
      guess === undefined
        ? nothing
        : html`<mark>${guess === answer ? words.right : words.wrong(options?.[guess] ?? num(guess))}</mark> `;
    return html`<p>${mark}<b>${words.answer(options?.[answer] ?? num(answer))}</b> ${explanation}</p>`;
  }
  const submit = (event: Event) => {
    event.preventDefault();
    predict((event.target as HTMLFormElement).guess.valueAsNumber);
  };
  return html`<p><b>${words.predict}</b> ${question}</p>
    ${
      options
        ? html`<div class="guesses">${options.map((option, k) => html`<button @click=${() => predict(k)}>${option}</button>`)}</div>`
        : html`<form class="guesses" @submit=${submit}><input name="guess" type="number" required aria-label=${words.guess} placeholder=${words.guess}><button>${words.check}</button></form>`
    }`;
}
