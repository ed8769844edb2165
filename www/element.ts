import type { Frame } from "./api/types.js";
import { PredictTheWinner } from "./figure/element/element.js";

export { PredictTheWinner };

// The script may be included twice, and a server may have no registry at all.
if (globalThis.customElements && !customElements.get("predict-the-winner")) {
  customElements.define("predict-the-winner", PredictTheWinner);
}

declare global {
  interface HTMLElementEventMap {
    stepchange: CustomEvent<{ step: number; frame: Frame }>;
    viewchange: CustomEvent<Pick<PredictTheWinner, "nums" | "method" | "speed" | "code">>;
  }

  interface HTMLElementTagNameMap {
    "predict-the-winner": PredictTheWinner;
  }
}
