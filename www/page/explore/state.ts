// The page's main figure, in any of its three modes.

import type { Row } from "../../api/reading.js";
import { greedTrap, randomRow } from "../../api/teaching.js";
import { rowOf } from "../../figure/row/entry.js";
import {
  flag,
  load,
  methodParam,
  type Params,
  rowParams,
  settingParams,
  settingsFrom,
  workParams,
} from "../../figure/state/link.js";
import { PANELS } from "../../figure/state/settings.js";
import { type Action, type State, settingsOf } from "../../figure/state/state.js";
import { started, update } from "../../figure/state/update.js";
import { LINK_LIMIT, type LinkFault, rowFromLink } from "../common/row-link.js";

export const CHALLENGES = ["trap", "break", "parity"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** The cost is a press away, in the comparison. */
const PAGE_PANELS = PANELS.filter((name) => name !== "cost").join(" ");

export interface Explorer {
  readonly figure: State;
  readonly challenge?: Challenge;
  readonly fault?: LinkFault;
  /** The last row that was too long for the address, so that Back does not lose it. */
  readonly unlinked?: Row;
}

export const newExplorer = (): Explorer => ({ figure: started({ editable: true, panels: PAGE_PANELS }) });

/** With `view=figure` it stands alone, as in an iframe. */
export function loadExplorer({ figure, unlinked }: Explorer, params: Params): Explorer {
  const isBare = params.view === "figure";
  const isRemembered = params.nums === undefined && `${unlinked?.nums.length}` === params.count;
  const { nums, fault } = isRemembered ? { nums: unlinked?.nums, fault: undefined } : rowFromLink(params);
  const attributes = {
    ...settingsFrom(params),
    nums,
    editable: !isBare || "editable" in params,
    panels: params.panels ?? (isBare ? undefined : PAGE_PANELS),
  };
  const challenge = CHALLENGES.find((name) => name === params.challenge);
  return { figure: load(figure, attributes, params), challenge, fault, unlinked };
}

export function explorerParams({ figure, challenge }: Explorer, isBare: boolean): Params {
  const { panels, editable } = figure.attributes;
  return {
    ...rowParams(figure),
    method: methodParam(figure),
    ...workParams(figure),
    panels: panels === PAGE_PANELS && !isBare ? undefined : panels?.toString(),
    challenge: settingsOf(figure).mode === "play" ? challenge : undefined,
    ...settingParams(figure),
    editable: flag(isBare && editable),
  };
}

export function updateExplorer(explorer: Explorer, action: Action): Explorer {
  const figure = update(explorer.figure, action);
  const row = rowOf(figure.entry);
  if (row === rowOf(explorer.figure.entry)) return { ...explorer, figure };
  const unlinked = row && row.nums.length > LINK_LIMIT ? row : explorer.unlinked;
  return { ...explorer, figure, unlinked, fault: undefined };
}

/** Each challenge is for player 1 against the perfect opponent. */
export function startChallenge(explorer: Explorer, challenge: Challenge, seed: number): Explorer {
  const row =
    challenge === "break" ? [8, 5, 3, 2] : challenge === "trap" ? greedTrap(seed) : randomRow(seed, 6);
  const dealt = updateExplorer({ ...explorer, challenge }, { type: "enter", source: row.join(", ") });
  return updateExplorer(dealt, { type: "choose", choices: { opponent: "perfect", you: "first" } });
}
