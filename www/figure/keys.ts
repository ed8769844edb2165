import type { Activity } from "./activity.js";

const FIELD = "textarea, select, input:not([type=range])";

/** What is typed in a field is the figure's own: the host's shortcuts must not see it. */
export function keepTyping(event: KeyboardEvent) {
  const typing = (event.target as Element).matches(FIELD);
  if (typing && event.key !== "Tab" && event.key !== "Escape" && !event.key?.startsWith("Page"))
    event.stopPropagation();
  return typing;
}

/** Offers a key to the activity, unless the focused control or the browser has a use for it. */
export function offerKey(event: KeyboardEvent, activity?: Activity) {
  const target = event.composedPath()[0] as Element;
  const presses = target.matches("button, a") && (event.key === " " || event.key === "Enter");
  if (target.matches(FIELD) || presses || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!activity?.key?.(event)) return;
  event.preventDefault();
  event.stopPropagation();
}
