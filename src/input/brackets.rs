//! A row in brackets, among code or prose.

use super::{
    spelling::whole_number,
    text::{has_digit, has_letter, line_of, lines, several, starts_like_number, trim, words},
};
use crate::InputError;
use std::ops::Range as Span;

/// Parentheses are common in prose, so they count only when no other bracket does.
pub(super) fn find(text: &[u8]) -> Result<Option<Span<usize>>, InputError> {
    match enclosed(text, *b"[{", *b"]}")? {
        None => enclosed(text, *b"((", *b"))"),
        found => Ok(found),
    }
}

/// The inside of the one pair of these brackets that holds a row.
fn enclosed(
    text: &[u8],
    opens: [u8; 2],
    closes: [u8; 2],
) -> Result<Option<Span<usize>>, InputError> {
    if !text.contains(&opens[0]) && !text.contains(&opens[1]) {
        return Ok(None);
    }
    let (mut open, mut row) = (None, None);
    for (at, &byte) in text.iter().enumerate() {
        if byte == opens[0] || byte == opens[1] {
            open = Some(at + 1);
        } else if (byte == closes[0] || byte == closes[1])
            && let Some(start) = open.take()
            && holds_row(&text[..start - 1], &text[start..at], &text[at + 1..])
            && row.replace(start..at).is_some()
        {
            // Single numbers in parentheses are remarks, or an accountant's negatives.
            let is_row = byte != b')' || text[start..at].contains(&b',');
            return if is_row {
                Err(InputError::TwoRows { line: line_of(text, start) })
            } else {
                Ok(None)
            };
        }
    }
    match open {
        Some(start) if starts_like_number(&text[start..]) => {
            Err(InputError::Unclosed { line: line_of(text, start) })
        }
        _ => Ok(row),
    }
}

/// False for `nums[]` and `(or 1)`, and for the index or size in `a[0]`, `a [4] =` and `[4]int`.
fn holds_row(before: &[u8], inside: &[u8], after: &[u8]) -> bool {
    if inside.contains(&b',') {
        return has_digit(inside) && (starts_like_number(inside) || !inside.contains(&b':'));
    }
    let is_index = before.last().is_some_and(u8::is_ascii_alphanumeric)
        || after.first().is_some_and(u8::is_ascii_alphabetic)
        || after.trim_ascii_start().starts_with(b"=");
    starts_like_number(inside) && (several(inside) || !is_index)
}

/// Whether numbers outside the brackets look like more of the row, and not like prose or code.
pub(super) fn has_loose_number(before: &[u8], inside: &[u8], after: &[u8]) -> bool {
    const PUNCTUATION: &[u8] = b" \t,[]{}()";
    let first_line = trim(before, b" \t\r\n[]{}()");
    let is_count = whole_number(first_line)
        .is_ok_and(|count| count == words(inside).count() as i64)
        && before.contains(&b'\n');
    let (before, after) = (trim(before, PUNCTUATION), trim(after, PUNCTUATION));
    let last_word = before.rsplit(|byte| PUNCTUATION.contains(byte)).next().unwrap_or_default();
    let has_bare_line = |text| lines(text).any(|line| has_digit(line) && !has_letter(line));
    whole_number(last_word).is_ok()
        || last_word == b"-"
        || after.first().is_some_and(u8::is_ascii_digit)
        || has_bare_line(after)
        || (has_bare_line(before) && !is_count)
}
