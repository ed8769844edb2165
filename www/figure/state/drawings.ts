import { aboutMethod, methodInfo } from "../../api/catalogue.js";
import type { Method, View } from "../../api/types.js";
import type { Drawing } from "../../views/scene.js";
import type { Settings } from "./settings.js";

/** A longer row's table gets a heat map. */
export const LONGEST_UNMAPPED = 40;

/** What the stage holds for a run with these views. */
export function watchDrawings(views: View[], panels: Settings["panels"], n: number) {
  const shows = new Set<Drawing>(views.filter((view) => panels.has(view)));
  if (panels.has("coins")) shows.add("coins");
  if (panels.has("coins") && !views.length) shows.add("piles");
  if (n > LONGEST_UNMAPPED && shows.has("table")) shows.add("map");
  // Beside a tree there is room for the map, which can be zoomed, but not for a window as well.
  if (shows.has("map") && shows.has("tree")) shows.delete("table");
  return shows;
}

export const PLAY_DRAWINGS: Drawing[] = ["coins", "piles"];

export const practiceDrawings = (method: Method) =>
  new Set<Drawing>(["coins", ...aboutMethod(methodInfo(method).exercise).views]);
