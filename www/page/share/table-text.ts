import type { Cell } from "../../api/types.js";
import { sequence } from "../../scene/basics.js";

/** Past this, a table as text is of no use to a reader. */
export const LONGEST_TABLE = 200;

type Rows = string[][];

/** `rows` start with the heading. A table that does not hold the true leads has a `title`. */
type Writer = (rows: Rows, title?: string) => string;

const markdown: Writer = ([head = [], ...body], title) => {
  const lines = [head, head.map(() => "--:"), ...body].map((row) => `| ${row.join(" | ")} |\n`);
  return (title ? `**${title}**\n\n` : "") + lines.join("");
};

const latex: Writer = ([head = [], ...body], title) => {
  const line = (row: string[]) => `${row.map((cell) => cell && `$${cell}$`).join(" & ")} \\\\\n`;
  const table = `\\begin{tabular}{r|${"r".repeat(body.length)}}\n${line(head)}\\hline\n${body.map(line).join("")}\\end{tabular}\n`;
  return (title ? `\\textbf{${title}}\n\n` : "") + table;
};

const csv: Writer = (rows, title) => [...(title ? [`"${title}"`] : []), ...rows, ""].join("\r\n");

/** A title is in English where other letters would need a package or a guess at the encoding. */
export const TABLE_FORMATS = {
  Markdown: { ending: "md", write: markdown, english: false },
  LaTeX: { ending: "tex", write: latex, english: true },
  CSV: { ending: "csv", write: csv, english: true },
};

/** The cells in their places, with the row and column numbers. */
export function tableRows(cells: Cell[], n: number): Rows {
  const indices = sequence(0, n);
  const body = indices.map((i) => [`${i}`, ...indices.map(() => "")]);
  for (const { i, j, value } of cells) body[i]?.splice(j + 1, 1, `${value}`);
  return [["i / j", ...indices.map(String)], ...body];
}
