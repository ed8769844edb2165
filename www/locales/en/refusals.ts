import type { Note, Place, Refusal } from "../../api/types.js";
import { many, num } from "../format.js";

const item = ({ text, item, at }: Place) =>
  `“${text}” (item ${many(item)}${at ? `, ${at[0] > 1 ? `line ${many(at[0])}, ` : ""}column ${many(at[1])}` : ""})`;

export function refusal(facts: Refusal): string {
  switch (facts.code) {
    case "empty":
      return "There are no numbers. Try a row such as 1, 5, 233, 7.";
    case "not-text":
      return "This is not plain UTF-8 text. Paste the numbers, or save the file as CSV UTF-8.";
    case "not-a-list":
      return "A row is an array of numbers. To read one from text, use parse.";
    case "not-a-number":
      return `${item(facts.place)} is not a number.`;
    case "not-whole":
      return `${item(facts.place)} is not a whole number.`;
    case "missing-item":
      return `There is an empty item before ${item(facts.place)}. Fill it in, or remove the extra separator.`;
    case "thousands":
      return `${item(facts.place)} may have a thousands separator. Write each number in digits alone, with a comma and a space between numbers.`;
    case "decimal-comma":
      return `${item(facts.place)} may have a decimal comma. Use whole numbers, and one kind of separator.`;
    case "mixed-separators":
      return `Commas and semicolons are mixed, so ${item(facts.place)} may have a decimal comma. Use whole numbers, and one kind of separator.`;
    case "unclosed":
      return `The bracket on line ${many(facts.line)} is never closed, so the row may be cut off.`;
    case "code":
      return `“${facts.text}” is code that makes a row. Run it, and paste the numbers that it gives.`;
    case "two-rows":
      return `There are two rows: the second is on line ${many(facts.line)}. Keep one.`;
    case "grid":
      return `This is a table: ${many(facts.lines)} lines of ${many(facts.columns)} numbers. Keep one row or column, or put [ ] around it all to read it as one row.`;
    case "count-mismatch":
      return `The first number looks like a count of ${num(facts.count)}, but ${many(facts.found)} ${facts.found === 1 ? "number follows" : "numbers follow"}.`;
    case "count-ambiguous":
      return `Is the first line, ${num(facts.count)}, a count of the numbers below it or a value in the row?`;
    case "too-large":
      return `The total is too large to stay exact: by item ${many(facts.item)} the numbers, without their signs, add up to more than ${many(facts.limit)}. Smaller numbers work.`;
    case "too-long":
      return `The row is too long. Up to ${many(facts.limit)} numbers can be solved.`;
    case "text-too-long":
      return `The text is too long. Up to ${many(facts.limit / 1e6)} MB can be read.`;
    case "too-long-to-trace":
      return `This row has ${many(facts.length)} numbers, and ${facts.method} can be traced on at most ${many(facts.limit)}. ${facts.instead ? `The method ${facts.instead} and solve still work` : "solve still works"}.`;
    case "too-long-for-exercise":
      return `Practice and the lab take at most ${facts.limit} numbers. Four to six work well.`;
    case "unknown-value":
      return `${facts.name} cannot be “${facts.value}”. Use: ${facts.allowed.join(", ")}.`;
    case "no-such-step":
      return `Steps are whole numbers from 0 to ${many(facts.last)}.`;
  }
}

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
