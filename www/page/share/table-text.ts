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

/** How many digits fit across a page, and how many rows down it. A larger table is set in strips. */
const STRIP_DIGITS = 56;
const STRIP_ROWS = 40;

const latex: Writer = ([head = [], ...body], title) => {
  const line = (row: string[]) => `${row.map((cell) => cell && `$${cell}$`).join(" & ")} \\\\\n`;
  const widest = Math.max(...body.flat().map(({ length }) => length));
  const across = Math.floor(STRIP_DIGITS / (widest + 2.5));
  const strips = [];
  for (let left = 1; left < head.length; left += across) {
    const cut = (row: string[]) => [row[0] ?? "", ...row.slice(left, left + across)];
    const rows = body.slice(0, left - 1 + across).map(cut);
    for (let top = 0; top < rows.length; top += STRIP_ROWS) {
      const lines = rows
        .slice(top, top + STRIP_ROWS)
        .map(line)
        .join("");
      strips.push(
        `\\begin{tabular}{r|${"r".repeat(cut(head).length - 1)}}\n${line(cut(head))}\\hline\n${lines}\\end{tabular}\n`,
      );
    }
  }
  return `% Put this inside a document, with \\input. It needs no package.\n${title ? `\\textbf{${title}}\n\n` : ""}${strips.join("\n\\bigskip\n")}`;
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
