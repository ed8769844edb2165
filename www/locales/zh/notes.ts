import type { Note } from "../../api/types.js";
import { many, num } from "../format.js";

export function note(note: Note): string {
  switch (note.kind) {
    case "count":
      return `第一个数 ${num(note.count)} 已当作个数。`;
    case "heading":
      return `“${note.text}”已当作标题。`;
    case "around":
      return `已略去“${note.text}”。`;
    case "joined":
      return `已把 ${many(note.lines)} 行读作一个数组。`;
    case "split":
      return `“${note.text}”已读作几个不同的数。`;
    case "one-number":
      return `“${note.text}”已读作一个数 ${num(note.value)}。`;
    case "label":
      return `“${note.text}”已当作标签。`;
    case "empty-cell":
      return `第 ${many(note.line)} 行开头有空单元格，已略去。`;
    case "row":
      return `共 ${many(note.rows)} 个数组，已读取第 ${many(note.row)} 个，其余略去。`;
    case "column":
      return `共 ${many(note.columns)} 列，已读取第 ${many(note.column)} 列，其余略去。`;
  }
}
