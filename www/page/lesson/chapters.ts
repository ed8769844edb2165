import type { Facts } from "../../api/lesson-facts.js";
import { sameRange, sequence } from "../../views/scene.js";

type ChapterName = keyof Facts;

export interface Chapter {
  name: ChapterName;
  /** The figure's step at each press of the clicker. The first goes with the question. */
  steps: number[];
  /** The number that is asked for, or the place of the right option. */
  answer: number;
  drawings: string;
  /** Whether the class plays the game until the answer is revealed. */
  played?: boolean;
  /** Whether the drawings need the caption's room. */
  wide?: boolean;
}

const through = (first: number, last: number) => sequence(first, last - first + 1);

export function chapters({
  play,
  greedy,
  lead,
  recursion,
  repeats,
  memo,
  table,
  order,
  array,
  linear,
}: Facts): Chapter[] {
  const fromBefore = ({ step }: { step: number }, more: number) => through(step - 1, step + more);
  return [
    {
      name: "play",
      played: true,
      wide: true,
      drawings: "coins",
      steps: fromBefore(play, play.row.length),
      answer: Number(play.choice.kept === "right"),
    },
    {
      name: "greedy",
      drawings: "coins",
      steps: through(0, greedy.end.step),
      answer: Number(!greedy.result.firstWins),
    },
    { name: "lead", drawings: "coins", steps: fromBefore(lead, 0), answer: lead.choice.left.value },
    {
      name: "recursion",
      drawings: "coins tree",
      steps: [1, ...through(recursion.step, recursion.end.step)],
      answer: recursion.value,
    },
    {
      name: "repeats",
      wide: true,
      drawings: "coins tree",
      steps: [repeats.step, repeats.end.step],
      answer: repeats.guesses.length - 1,
    },
    {
      name: "memo",
      wide: true,
      drawings: "coins tree table",
      steps: through(memo.step - 1, memo.end.step - 1),
      answer: memo.saved,
    },
    {
      name: "table",
      drawings: "coins table",
      steps: [...fromBefore(table, 2), table.end.step],
      answer: table.cell.value,
    },
    {
      name: "order",
      drawings: "coins table",
      steps: [...fromBefore(order, 1), order.end.step],
      answer: order.frame.reads.findIndex((read) => sameRange(read, order.unfilled)),
    },
    { name: "array", drawings: "coins table array", steps: fromBefore(array, 4), answer: array.slot },
    {
      name: "linear",
      drawings: "coins stack",
      steps: through(linear.step - 1, linear.end.step),
      answer: linear.fold.value,
    },
  ];
}
