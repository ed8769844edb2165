import { html, render } from "lit";
import type { PageWords } from "./words.js";

/** Opens a modal dialog. `draw` is called again whenever its content asks for a `redraw`. */
export function openDialog(
  title: string,
  words: PageWords,
  draw: (redraw: () => void) => unknown,
  closed?: () => void,
) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const redraw = () =>
    render(
      html`<div class="dialog-head"><h2>${title}</h2><button @click=${() => dialog.close()}>${words.site.close}</button></div>${draw(redraw)}`,
      dialog,
    );
  dialog.setAttribute("aria-label", title);
  const close = () => dialog.close();
  dialog.onclose = () => {
    removeEventListener("hashchange", close);
    dialog.remove();
    closed?.();
  };
  addEventListener("hashchange", close);
  redraw();
  // The style sheet sizes a dialog by what it holds.
  dialog.dataset.holds = dialog.lastElementChild?.className;
  dialog.showModal();
}
