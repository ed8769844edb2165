import type { Lesson } from "../../api/types.js";
import { dp, exactly, list, num, term } from "../format.js";

export interface ChapterWords {
  title: string;
  text: string;
  question: string;
  /** Without options, the question asks for a number. */
  options?: string[];
  explanation: string;
}

const chapters = ({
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
}: Lesson): Record<keyof Lesson, ChapterWords> => ({
  play: {
    title: "Play first",
    text: "Two players take turns. Each takes the number at the left end or at the right end, and the larger total wins. A tie counts for player 1. Play a game or two: your opponent never slips.",
    question: "Which first move wins this row?",
    options: [`Take ${play.point.left.coin}`, `Take ${play.point.right.coin}`],
    explanation: `It wins ${play.perfect.firstScore} to ${play.perfect.secondScore}. Taking ${play.point.left.coin} uncovers the ${play.row[1]} for your opponent. What you leave matters as much as what you take.`,
  },
  greedy: {
    title: "Greed fails",
    text: "The simplest plan is always to take the larger end. It is quick, and it never looks ahead. Let both players follow it.",
    question: `Who wins ${list(greedy.row)} if both are greedy?`,
    options: ["Player 1", "Player 2"],
    explanation: `Player 1 gets ${greedy.point[0]} against ${greedy.point[1]}, though a better first move wins ${greedy.perfect.firstScore} to ${greedy.perfect.secondScore}. We have to look ahead.`,
  },
  lead: {
    title: "Think in leads",
    text: "Keep one number instead of two scores: the lead, which is how far ahead the player to move will end. After your move the opponent is the player to move, so their lead counts against you.",
    question: `Whoever moves on ${list(lead.row.slice(1))} ends ${lead.point.left.rest} ahead. On ${list(lead.row)} you take the ${lead.point.left.coin}. What is your lead at the end?`,
    explanation: `Your coin, minus their lead: ${lead.point.left.coin} − ${term(lead.point.left.rest)}. Work out both ends this way and keep the larger. The same rule serves both players.`,
  },
  recursion: {
    title: "Recursion",
    text: "Write f(i, j) for the lead on coins i to j. It is the larger of nums[i] − f(i+1, j) and nums[j] − f(i, j−1), tried in that order. With one coin left, the lead is that coin.",
    question: "The calls go down until one can answer. What value is returned first?",
    explanation: `Taking from the left each time leaves the last coin. Then the answers climb back up, and after ${recursion.point} calls the lead is ${num(recursion.perfect.margin)}.`,
  },
  repeats: {
    title: "The same work, again",
    text: `Left then right leaves the same coins as right then left, so the recursion solves them twice. This row has only ${exactly(repeats.point.ranges)} ranges, and it takes ${exactly(repeats.point.calls)} calls.`,
    question: `How many calls does a row of ${repeats.point.longer} take?`,
    options: repeats.point.longerWork.map(exactly),
    explanation: `Each extra coin doubles the tree. Yet that row has only ${exactly(repeats.point.longerWork[0])} different ranges, so nearly every call is a repeat.`,
  },
  memo: {
    title: "Remember each answer",
    text: "Store each answer in a table, at row i and column j. Before solving a range, look it up. A stored answer ends that branch at once.",
    question: `The next call, on ${list(memo.coins)}, finds its answer stored. How many further calls does that save?`,
    explanation: `One for each end. Higher in the tree a hit saves far more: a row of ${memo.point.longer} now takes ${exactly(memo.point.longerWork[1])} calls, not ${exactly(memo.point.longerWork[2])}.`,
  },
  table: {
    title: "Fill the table",
    text: "Once there is a table, we need no recursion. Taking left leaves the cell below, and taking right leaves the cell to the left. Fill short ranges first, and both are always ready.",
    question: `What goes in ${dp(table.range)}, the lead on ${list(table.coins)}?`,
    explanation: `It is the larger of ${table.point.left.coin} − ${term(table.point.left.rest)} and ${table.point.right.coin} − ${term(table.point.right.rest)}. Carry on to the top right cell: it covers the whole row, so it tells who wins.`,
  },
  order: {
    title: "The order matters",
    text: "It is natural to fill a table from the top row down. Here that is a mistake, and the code runs without any error.",
    question: `${dp(order.range)} is next. Which of its two inputs is not ready?`,
    options: order.frame.reads.map(dp),
    explanation: `The code reads an empty cell, and ends with a lead of ${num(order.point)} instead of ${num(order.perfect.margin)}. Any order works if each cell comes after its inputs.`,
  },
  array: {
    title: "One array is enough",
    text: "Fill the rows from the bottom up. A row needs only the row below it, so keep one array with a slot for each column, and overwrite it from left to right.",
    question: `${dp(array.range)} is next. Which slot does it overwrite?`,
    explanation: `That slot held ${dp(array.point.lost)}, which no later cell reads. The slot on its left already holds the new row. Memory falls from ${array.point.tableMemory} numbers to ${array.point.arrayMemory}.`,
  },
  linear: {
    title: "Further still",
    text: "Tomasz Idziaszek’s method needs no table. A peak is at least as large as both neighbours. The three go in turn, to you, them and you, so they act as one coin. A stack finds each peak.",
    question: `What single coin is ${list(linear.point)} worth to the player who starts on it?`,
    explanation:
      "With every peak folded, greed is safe, and the time is linear. This trick fits only this game. Ranges, leads and a table fit many.",
  },
});

export const lesson = {
  chapters,
  chapter: "Chapter",
  predict: "Predict:",
  guess: "Your number",
  check: "Check",
  right: "✓ Right.",
  wrong: (guess: string) => `✕ You said ${guess}.`,
  answer: (answer: string) => `Answer: ${answer}.`,
  back: "Back",
  next: "Next",
  reveal: "Reveal",
  practise: "Practise",
  code: "Code",
  present: "Present",
  exit: "Exit",
  tryRow: "Try a row",
  trying: "Type any row below. Next or Back returns to where you were.",
};
