// Keeps the work that is off the screen for as long as the browser's tab is open.

import { elsewhereOf, withElsewhere } from "./elsewhere.js";
import type { Page } from "./state.js";

/** The number goes up when `Elsewhere` changes its shape. */
const NAME = `predict-the-winner 2 ${location.pathname}`;

export function remember(page: Page) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(elsewhereOf(page)));
  } catch {
    // Some frames have no storage. The address still has what is on the screen.
  }
}

export function recalled(page: Page) {
  try {
    const stored = sessionStorage.getItem(NAME);
    return stored ? withElsewhere(page, JSON.parse(stored)) : page;
  } catch {
    return page;
  }
}
