import { playKey } from "../play/view.js";
import type { Showing } from "../state/showing.js";
import type { Action } from "../state/state.js";
import { watchKey } from "../watch/view.js";

const FIELD = "textarea, select, input:not([type=range])";

/**
 * A menu keeps the focus after a choice, and the keys that step would then change that choice. They
 * go to the figure instead. ↑ and ↓ still work the menu.
 */
export const passesMenu = ({ key, altKey, metaKey }: KeyboardEvent, target: Element) =>
  target.matches("select") && /^(ArrowLeft|ArrowRight|Home|End|Page)/.test(key) && !altKey && !metaKey;

/** What is typed in a field is the figure's own: the host's shortcuts must not see it. */
export function keepTyping(event: KeyboardEvent) {
  const target = event.target as Element;
  const { key } = event;
  const isShared = key === "Tab" || key === "Escape" || key?.startsWith("Page") || passesMenu(event, target);
  if (target.matches(FIELD) && !isShared) event.stopPropagation();
}

/** What a key means to the figure, unless the focused control or the browser has a use for it. */
export function actionOfKey(
  event: KeyboardEvent,
  showing: Showing | undefined,
  playing: boolean,
): Action | undefined {
  const target = event.composedPath()[0] as Element;
  const presses = target.matches("button, a") && (event.key === " " || event.key === "Enter");
  if (passesMenu(event, target)) event.preventDefault();
  else if (target.matches(FIELD) || presses) return undefined;
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (showing?.kind === "watch") return watchKey(event, playing);
  return showing?.kind === "play" ? playKey(event) : undefined;
}
