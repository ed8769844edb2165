//! Judges from the separators and lines whether the items really are one row of whole numbers.

use super::{Note, items::Item, text::Spot};
use crate::InputError;

/// A chunk is a run of items joined by a bare comma or a narrow space, as in `1,500`. Each chunk
/// may be several numbers or one, and only all of them together can tell which.
#[derive(Default)]
pub(super) struct Layout {
    pub lines: usize,
    line_width: usize,
    pub widest: usize,
    ragged: bool,
    /// Some line that is not the last ends without a comma.
    broken: bool,

    previous: Item,
    chunk: Spot,
    chunk_items: usize,
    chunk_has_commas: bool,
    chunk_in_thousands: bool,
    chunk_in_decimals: bool,
    chunks: usize,

    /// Chunks of several items: the first, how many, and how many fit each other reading.
    first_joined: Spot,
    joined: usize,
    in_thousands: usize,
    in_decimals: usize,
    /// The first item like the 000 of "10 000", which nobody writes for zero.
    padded: Option<Spot>,
    tight_commas: bool,
    loose_commas: bool,
    semicolons: bool,
    quotes: bool,
}

fn unsigned(text: &[u8], item: Item) -> &[u8] {
    let signed = matches!(text[item.start], b'-' | b'+');
    &text[item.start + usize::from(signed)..item.end]
}

impl Layout {
    pub fn add(&mut self, text: &[u8], item: Item, number: usize) {
        let (gap, first) = (item.gap, self.chunk_items == 0);
        if gap.new_line && !first {
            self.broken |= gap.delimiters == 0;
            self.end_line();
        }
        self.line_width += 1;
        let word = &text[item.start..item.end];
        let is_group = word.len() == 3
            && word.iter().all(u8::is_ascii_digit)
            && gap.width == 1
            && !gap.new_line
            && !first;
        if is_group
            && word[0] == b'0'
            && self.padded.is_none()
            && text[item.start - 1] != b'\t'
            && !gap.semicolon
        {
            let before = unsigned(text, self.previous);
            if before.len() <= 3 && before[0] != b'0' {
                self.padded = Some(Spot { span: self.previous.start..item.end, item: number - 1 });
            }
        }
        if !first && (gap.is_tight_comma() || (gap.narrow && gap.width == 1)) {
            self.chunk.span.end = item.end;
            self.chunk_items += 1;
            self.chunk_has_commas |= gap.comma;
            self.chunk_in_thousands &= is_group;
            self.chunk_in_decimals = self.chunk_items == 2 && gap.comma && word[0].is_ascii_digit();
        } else {
            self.end_chunk();
            let digits = unsigned(text, item);
            self.chunk = Spot { span: item.start..item.end, item: number };
            (self.chunk_items, self.chunk_has_commas) = (1, false);
            self.chunk_in_thousands = digits.len() <= 3 && digits[0] != b'0';
            self.loose_commas |= gap.comma && !first;
            self.semicolons |= gap.semicolon && !gap.new_line && !first;
            self.quotes |= gap.quote;
        }
        self.previous = item;
    }

    pub fn finish(&mut self) {
        self.end_line();
        self.end_chunk();
    }

    fn end_line(&mut self) {
        self.ragged |= self.lines > 0 && self.line_width != self.widest;
        self.widest = self.widest.max(self.line_width);
        (self.lines, self.line_width) = (self.lines + 1, 0);
    }

    fn end_chunk(&mut self) {
        self.chunks += usize::from(self.chunk_items > 0);
        if self.chunk_items > 1 {
            if self.joined == 0 {
                self.first_joined = self.chunk.clone();
            }
            self.joined += 1;
            self.in_thousands += usize::from(self.chunk_in_thousands);
            self.in_decimals += usize::from(self.chunk_in_decimals);
            self.tight_commas |= self.chunk_has_commas;
        }
    }

    /// Refuses separators that may be part of a number.
    pub fn check_separators(
        &self,
        text: &[u8],
        value_above: bool,
        notes: &mut Vec<Note>,
    ) -> Result<(), InputError> {
        let place = || self.first_joined.place(text);
        if let Some(padded) = &self.padded {
            return Err(InputError::Thousands { place: padded.place(text) });
        }
        if self.joined == 0 || (self.chunks == 1 && !value_above && self.tight_commas) {
            return Ok(());
        }
        // Among spaced commas, one bare comma is a slip of the thumb. Inside quotes it never is.
        let slip = self.loose_commas && !self.quotes;
        if self.in_thousands == self.joined {
            if !(slip && self.joined == 1 && self.tight_commas) {
                return Err(InputError::Thousands { place: place() });
            }
            notes.push(Note::Split { text: place().text });
        } else if self.tight_commas && self.semicolons {
            return Err(InputError::MixedSeparators { place: place() });
        } else if self.in_decimals == self.joined && !slip {
            return Err(InputError::DecimalComma { place: place() });
        }
        Ok(())
    }

    /// Lines of equal width are more likely a table with columns than one wrapped row.
    pub fn check_lines(&self, lone_first: bool, notes: &mut Vec<Note>) -> Result<(), InputError> {
        let lines = self.lines + usize::from(lone_first);
        if self.lines > 1 && !self.ragged && !lone_first && self.broken {
            return Err(InputError::Grid { lines, columns: self.widest });
        }
        if lines > 1 {
            notes.push(Note::Joined { lines });
        }
        Ok(())
    }
}
