// What the reader has picked out, in place of the step.

import type { Frame, TableCell, Tally } from "../../api/types.js";
import type { Watching } from "../state/showing.js";
import type { State } from "../state/state.js";
import { cellOf } from "./measures.js";

export interface Attention {
  /** The step that filled the cell under the pointer. */
  inspected?: Frame;
  /** The selected cell and, if its value is a true lead, the game behind it. */
  selected?: TableCell;
  game?: Tally;
}

export function attentionOf(
  { look: { selected, pointedCell }, attributes }: State,
  watching: Watching,
): Attention {
  const { run, step, about } = watching;
  if (selected) {
    const cell = cellOf(watching, selected);
    const isLead = about.sound && !attributes.formula && cell?.value !== undefined;
    return {
      selected: cell,
      game: isLead ? run.board({ unfolded: { step, cell: selected } }).tally() : undefined,
    };
  }
  const filledAt = pointedCell && cellOf(watching, pointedCell)?.step;
  return filledAt !== undefined && filledAt < step ? { inspected: run.frame(filledAt) } : {};
}
