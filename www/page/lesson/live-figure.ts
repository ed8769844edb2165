import { Directive, directive } from "lit/directive.js";
import { PredictTheWinner } from "../../element.js";
import type { Owner } from "../../figure/element/element.js";

/** Keeps an element showing a state that the page holds. An article has one for each chapter. */
class LiveFigure extends Directive {
  #owner?: { -readonly [Name in keyof Owner]: Owner[Name] };
  #figure?: PredictTheWinner;

  render(state: Owner["state"], dispatch: Owner["dispatch"]) {
    this.#owner ??= { state, dispatch };
    this.#figure ??= new PredictTheWinner(this.#owner);
    if (state !== this.#owner.state) this.#figure.requestUpdate();
    Object.assign(this.#owner, { state, dispatch });
    return this.#figure;
  }
}

export const liveFigure = directive(LiveFigure);
