import type { CoreRun } from "../../api/run.js";
import { sequence } from "../../views/scene.js";

/** Past this, a table as text is of no use to a reader. */
export const LONGEST_TABLE = 200;

/** Each format's file ending, and how it writes the rows, of which the first is the heading. */
export const TABLE_FORMATS = {
  Markdown: [
    "md",
    ([head = [], ...body]: string[][]) =>
      [head, head.map(() => "--:"), ...body].map((row) => `| ${row.join(" | ")} |\n`).join(""),
  ],
  LaTeX: [
    "tex",
    ([head = [], ...body]: string[][]) => {
      const line = (row: string[]) => `${row.map((cell) => cell && `$${cell}$`).join(" & ")} \\\\\n`;
      return `\\begin{tabular}{r|${"r".repeat(body.length)}}\n${line(head)}\\hline\n${body.map(line).join("")}\\end{tabular}\n`;
    },
  ],
  CSV: ["csv", (rows: string[][]) => rows.map((row) => `${row}\r\n`).join("")],
} as const;

/** The run's finished table, with its row and column numbers. */
export function tableRows(run: CoreRun, n: number) {
  const indices = sequence(0, n);
  const body = indices.map((i) => [`${i}`, ...indices.map(() => "")]);
  for (const { i, j, value } of run.handle.cells(run.stepCount - 1, 0, n, 0, n))
    body[i]?.splice(j + 1, 1, `${value ?? ""}`);
  return [["i / j", ...indices.map(String)], ...body];
}
