// The address holds what is on the screen. This is the rest of the reader's work, which a reload must not lose.

import type { Params } from "../../figure/state/link.js";
import type { RowWork } from "../../figure/state/state.js";
import { keepWork } from "../../figure/state/work.js";
import type { Desk, Work } from "../lab/code/state.js";
import { type Page, paramsOf, updatePage, type View } from "./state.js";

/** In characters. Storage is small, and nobody plays or practises on a longer row. */
const LONGEST_ROW = 5000;

export interface Elsewhere {
  /** The address of each view. */
  places: Params[];
  /** Games, exercises and steps on other rows. */
  shelf: readonly RowWork[];
  code: Desk["works"];
}

const written = ({ submission, setAside, isExample, guess }: Work) => ({
  submission,
  setAside,
  isExample,
  guess,
});

export function elsewhereOf(page: Page): Elsewhere {
  const views: (View | undefined)[] = [undefined, "worksheet", "code"];
  if (page.lab) views.push("lab");
  if (page.lesson) views.push("lesson");
  return {
    places: views.filter((view) => view !== page.view).map((view) => paramsOf({ ...page, view })),
    shelf: keepWork(page.explorer.figure).work.filter(({ row }) => row.length <= LONGEST_ROW),
    code: Object.fromEntries(Object.entries(page.desk.works).map(([name, work]) => [name, written(work)])),
  };
}

export function withElsewhere(page: Page, { places, shelf, code }: Elsewhere): Page {
  const explorer = { ...page.explorer, figure: { ...page.explorer.figure, work: shelf } };
  const stocked: Page = { ...page, explorer, desk: { ...page.desk, works: code } };
  return places.reduce((page, params) => updatePage(page, { type: "load", params }), stocked);
}
