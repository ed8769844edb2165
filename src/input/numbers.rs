//! Reads each cell of a body as one number.

use super::{
    Note,
    body::{Body, Form},
    cells::{Cell, Cutter, Delimiter},
    line::{is_table_rule, r_index},
    reader::Reader,
    shape::Sheet,
    spelling::{
        Number, Problem, grouped, is_number, may_be_one_number, number, plain,
        starts_with_padded_group, with_decimal_comma,
    },
    text::*,
};
use crate::{InputError, Place, error::excerpt, limits};

struct Numbers<'r, 'a> {
    reader: &'r mut Reader<'a>,
    form: Form,
    cutter: Cutter,
    nums: Vec<i64>,
    /// The cell that was taken for a slip of the thumb, and its item.
    slip: Option<(&'a str, usize)>,
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, body: &Body<'a>) -> Result<Sheet, InputError> {
    let body = Body { text: unwrapped(body.text, reader.options.grouped), ..*body };
    let cutter = Cutter::new(&body, reader.options);
    let line_end = cutter.line_end;
    let mut sheet = Sheet { is_matrix: line_end != BREAK, ..Sheet::default() };
    let mut numbers = Numbers { reader, form: body.form, cutter, nums: Vec::new(), slip: None };
    for line in pieces(body.text, line_end).filter(|line| !is_table_rule(line)) {
        let before = numbers.nums.len();
        numbers.line(line)?;
        sheet.add_line(numbers.nums.len() - before);
    }
    Ok(Sheet { nums: numbers.nums, ..sheet })
}

/// Without a sentence's full stop, or the quotes around a whole row.
fn unwrapped(text: &str, is_grouped: Option<bool>) -> &str {
    let inner = trim(text, GAP);
    match inner.as_bytes() {
        [.., b'0'..=b'9', b'.'] => cut_after(text, cut(inner, inner.len() - 1).0).0,
        [first @ (b'"' | b'\''), inside @ .., last] if first == last && !inside.contains(first) => {
            let inside = cut(drop_first(inner), inside.len()).0;
            let is_cell = may_be_one_number(trim(inside, SPACE)) && is_grouped != Some(false);
            if is_cell || has(text_before(text, inner), DELIMITER) { text } else { inside }
        }
        _ => text,
    }
}

impl<'a> Numbers<'_, 'a> {
    fn line(&mut self, line: &'a str) -> Result<(), InputError> {
        let mut rest = trim(line, GAP);
        let start = self.nums.len();
        let mut empty = starts(line, GAP) && self.holds_cell(until(line, !GAP).0);
        if self.form == Form::Printed
            && let Some((index, values)) = r_index(rest)
        {
            if index != start as i64 + 1 {
                return Err(InputError::MissingItem { place: self.place(trim(values, GAP)) });
            }
            self.label(trim(text_before(rest, values), GAP));
            rest = values;
        } else if self.form == Form::Frame
            && let Some(index) = self.cutter.next(&mut rest)
        {
            self.label(index.text);
        }
        while let Some(cell) = self.cutter.next(&mut rest) {
            if cell.text.is_empty() {
                empty = true;
                continue;
            }
            if std::mem::take(&mut empty) {
                if self.nums.len() > start {
                    return Err(InputError::MissingItem { place: self.place(cell.text) });
                }
                self.reader.note_empty_cell(line);
            }
            match plain(cell.text) {
                Some(num) => self.push(num)?,
                None => self.cell(cell)?,
            }
        }
        // A column's empty cell is saved as `""`, unlike a blank line.
        if self.nums.len() == start && has(line, QUOTE) {
            self.reader.note_empty_cell(line);
        }
        Ok(())
    }

    /// Whether the separators that open a line end an empty cell, and are not its indent.
    fn holds_cell(&self, margin: &str) -> bool {
        match self.form {
            Form::Bracketed => self.nums.is_empty() && has(margin, COMMA | SEMICOLON),
            _ => has(margin, DELIMITER & !BAR) || has(drop_first(until(margin, BAR).1), BAR),
        }
    }

    /// A cell that is more than a sign and digits.
    fn cell(&mut self, Cell { text, quoted }: Cell<'a>) -> Result<(), InputError> {
        let delimiter = self.cutter.delimiter;
        // A program wrote this cell, so a mark in it is no separator.
        let firm = quoted || delimiter > Delimiter::SpacedComma;
        let typed = !quoted && delimiter == Delimiter::SpacedComma && has(text, COMMA);
        let is_grouped = self.reader.options.grouped;
        let decimal = with_decimal_comma(text);
        match (grouped(text), is_grouped) {
            (Some(number), Some(true)) => return self.settle(text, number),
            (Some(Err(_)), None) if !typed => return self.settle(text, Err(Problem::NotWhole)),
            // Among spaced commas, one bare comma is a slip of the thumb. A second is a habit.
            (Some(_), None) if typed && self.slip.is_none() => {
                self.slip = Some((text, self.nums.len() + 1));
            }
            (Some(_), None) => {
                let (text, item) = self.slip.unwrap_or((text, self.nums.len() + 1));
                return Err(InputError::Thousands { place: self.reader.place(text, item) });
            }
            (Some(_), Some(false)) if is_number(text) => return self.settle(text, number(text)),
            (Some(_), Some(false)) if firm && decimal.is_none() => return self.word(text),
            _ => {}
        }
        if let Some(number) = decimal
            && is_grouped == Some(false)
            && (firm || matches!(text.as_bytes(), [.., b',', b'0', b'0']))
        {
            return self.settle(text, number);
        }
        if !typed && is_grouped != Some(false) {
            let has_bare_comma = has(text, COMMA) && !has(text, SPACE);
            if delimiter == Delimiter::Semicolon && has_bare_comma && !has(text, LETTER) {
                return Err(InputError::MixedSeparators { place: self.place(text) });
            }
            if decimal.is_some() {
                return Err(InputError::DecimalComma { place: self.place(text) });
            }
        }
        if quoted || !has(text, GAP) || (firm && !starts_like_number(text)) {
            self.word(text)
        } else {
            self.split(text)
        }
    }

    /// A typed row may mix its separators, and so leave several numbers in a cell.
    fn split(&mut self, cell: &'a str) -> Result<(), InputError> {
        let item = self.nums.len() + 1;
        let is_grouped = self.reader.options.grouped;
        let mut rest = cell;
        while !rest.is_empty() {
            let (gap, from_word) = until(rest, !GAP);
            let (word, after) = until(from_word, GAP);
            if word.is_empty() {
                break;
            }
            if has(drop_first(until(gap, DELIMITER & !TAB).1), DELIMITER & !TAB) {
                return Err(InputError::MissingItem { place: self.place(word) });
            }
            let is_group = gap.len() == 1 && starts_with_padded_group(word);
            if (is_group || grouped(word).is_some()) && is_grouped != Some(false) {
                return Err(InputError::Thousands { place: self.reader.place(cell, item) });
            }
            self.word(word)?;
            rest = after;
        }
        self.reader.note_once(Note::Split { text: excerpt(cell) });
        Ok(())
    }

    fn word(&mut self, word: &'a str) -> Result<(), InputError> {
        // Only an array's `5.` ends in a point; a list's "1." is no value.
        let is_numbering = self.form != Form::Bracketed && matches!(word.as_bytes(), [.., b'.']);
        let num =
            self.check(word, if is_numbering { Err(Problem::NotANumber) } else { number(word) })?;
        self.push(num)
    }

    /// Takes one of two readings of a cell.
    fn settle(&mut self, text: &'a str, number: Number) -> Result<(), InputError> {
        let value = self.check(text, number)?;
        if value.abs() > limits::MAGNITUDE {
            let item = self.nums.len() + 1;
            return Err(InputError::TooLarge { limit: limits::MAGNITUDE, item });
        }
        self.reader.note_once(Note::OneNumber { text: excerpt(text), value });
        self.push(value)
    }

    fn check(&self, text: &str, number: Number) -> Result<i64, InputError> {
        number.map_err(|problem| match problem {
            Problem::NotANumber => InputError::NotANumber { place: self.place(text) },
            Problem::NotWhole => InputError::NotWhole { place: self.place(text) },
        })
    }

    #[inline]
    fn push(&mut self, num: i64) -> Result<(), InputError> {
        // One more than the limit may be a count and its row.
        if self.nums.len() > limits::ROW {
            return Err(InputError::TooLong { limit: limits::ROW });
        }
        self.nums.push(num);
        Ok(())
    }

    fn label(&mut self, text: &str) {
        self.reader.note_once(Note::Label { text: excerpt(text) });
    }

    fn place(&self, part: &str) -> Place {
        self.reader.place(part, self.nums.len() + 1)
    }
}
