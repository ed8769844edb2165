import type { Note } from "../../api/types.js";
import { many, num } from "../format.js";

export function note(note: Note): string {
  switch (note.kind) {
    case "count":
      return `The first number, ${num(note.count)}, was taken as a count.`;
    case "heading":
      return `“${note.text}” was taken as a heading.`;
    case "around":
      return `“${note.text}” was left out.`;
    case "joined":
      return `${many(note.lines)} lines were read as one row.`;
    case "split":
      return `“${note.text}” was read as separate numbers.`;
    case "one-number":
      return `“${note.text}” was read as one number, ${num(note.value)}.`;
    case "label":
      return `“${note.text}” was taken as a label.`;
    case "empty-cell":
      return `Line ${many(note.line)} starts with an empty cell, which was left out.`;
    case "row":
      return `Row ${many(note.row)} of ${many(note.rows)} was read, and the rest left out.`;
    case "column":
      return `Column ${many(note.column)} of ${many(note.columns)} was read, and the rest left out.`;
  }
}
