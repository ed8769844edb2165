//! What every stage of a reading shares. Stages pass on slices of the one text, so a slice is
//! all that a message needs to find its line and column.

use super::{Note, ReadOptions, text::*};
use crate::{InputError, Place, error::excerpt};
use std::mem::discriminant;

pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub options: ReadOptions,
    pub notes: Vec<Note>,
}

impl<'a> Reader<'a> {
    pub fn line_of(&self, part: &str) -> usize {
        let mut previous = 0;
        let ends_line = |&byte: &u8| {
            let after_return = std::mem::replace(&mut previous, byte) == b'\r';
            byte == b'\r' || (byte == b'\n' && !after_return)
        };
        1 + text_before(self.text, part).bytes().filter(ends_line).count()
    }

    pub fn place(&self, part: &str, item: usize) -> Place {
        let line = last_line(text_before(self.text, part));
        // The bytes that continue a character take no column.
        let column = 1 + line.bytes().filter(|byte| !matches!(byte, 0x80..0xc0)).count();
        Place { text: excerpt(part), item, at: Some((self.line_of(part), column)) }
    }

    /// For what may happen in every cell: only the first note of its kind is kept.
    pub fn note_once(&mut self, note: Note) {
        if !self.notes.iter().any(|known| discriminant(known) == discriminant(&note)) {
            self.notes.push(note);
        }
    }

    pub fn note_empty_cell(&mut self, line: &str) {
        // Finding a line's number takes a pass over the text, so it is done once.
        if !self.notes.iter().any(|note| matches!(note, Note::EmptyCell { .. })) {
            self.notes.push(Note::EmptyCell { line: self.line_of(line) });
        }
    }

    pub fn set_aside(&mut self, part: &str) {
        if has(part, DIGIT) {
            self.notes.push(Note::Around { text: excerpt(trim(part, GAP | BRACKET)) });
        }
    }

    /// The only row, or the one that the options name.
    pub fn choose(
        &mut self,
        candidates: &mut dyn Iterator<Item = &'a str>,
    ) -> Result<&'a str, InputError> {
        let first = candidates.next().unwrap_or(self.text);
        let Some(second) = candidates.next() else { return Ok(first) };
        let refusal = InputError::TwoRows { line: self.line_of(second) };
        let Some(row) = self.options.row.take() else { return Err(refusal) };
        let mut chosen = None;
        let mut rows = 0;
        for candidate in [first, second].into_iter().chain(candidates) {
            if rows == row {
                chosen = Some(candidate);
            }
            rows += 1;
        }
        let chosen = chosen.ok_or(refusal)?;
        self.notes.push(Note::Row { row: row + 1, rows });
        Ok(chosen)
    }
}
