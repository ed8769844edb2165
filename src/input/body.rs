//! Finds where in a text the row stands: inside brackets, after a label, or under a heading.

use super::{
    Note,
    number::whole_number,
    text::{has_digit, has_letter, line_of, lines, starts_like_number, trim, words},
};
use crate::{InputError, error::excerpt};
use std::ops::Range as Span;

pub(super) struct Body {
    pub span: Span<usize>,
    /// Brackets say that all inside is one row, however it is wrapped.
    pub bracketed: bool,
}

pub(super) fn find(text: &[u8], notes: &mut Vec<Note>) -> Result<Body, InputError> {
    // Parentheses are common in prose, so they count only when no other bracket does.
    let found = match enclosed(text, *b"[{", *b"]}")? {
        None => enclosed(text, *b"((", *b"))")?,
        found => found,
    };
    if let Some(span) = found {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        if !has_loose_number(before, &text[span.clone()], after) {
            set_aside([before, after], notes);
            return Ok(Body { span, bracketed: true });
        }
    }
    Ok(Body { span: unbracketed(text, notes), bracketed: false })
}

fn set_aside(around: [&[u8]; 2], notes: &mut Vec<Note>) {
    for text in around {
        if has_digit(text) {
            notes.push(Note::Around { text: excerpt(trim(text, b" \t\r\n,[]{}()")) });
        }
    }
}

/// Whether numbers outside the brackets look like more of the row, and not like prose or code.
fn has_loose_number(before: &[u8], inside: &[u8], after: &[u8]) -> bool {
    const PUNCTUATION: &[u8] = b" \t,[]{}()";
    let first_line = trim(before, b" \t\r\n[]{}()");
    let is_count = whole_number(first_line)
        .is_ok_and(|count| count == words(inside).count() as i64)
        && before.contains(&b'\n');
    let (before, after) = (trim(before, PUNCTUATION), trim(after, PUNCTUATION));
    let last_word = before.rsplit(|byte| PUNCTUATION.contains(byte)).next().unwrap_or_default();
    let has_bare_line = |text| lines(text).any(|line| has_digit(line) && !has_letter(line));
    whole_number(last_word).is_ok()
        || after.first().is_some_and(u8::is_ascii_digit)
        || has_bare_line(after)
        || (has_bare_line(before) && !is_count)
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
            && holds_row(&text[start..at], &text[at + 1..])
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

/// False for `nums[]`, for `(or 1)`, and for the sizes in `int a[4] = {…}` and `[4]int{…}`.
fn holds_row(inside: &[u8], after: &[u8]) -> bool {
    let next = after.iter().find(|byte| **byte != b' ' && !byte.is_ascii_alphanumeric());
    match inside.contains(&b',') {
        true => has_digit(inside) && (starts_like_number(inside) || !inside.contains(&b':')),
        false => starts_like_number(inside) && !matches!(next, Some(b'=' | b'{')),
    }
}

fn unbracketed(text: &[u8], notes: &mut Vec<Note>) -> Span<usize> {
    let (mut start, mut last_heading) = (0, 0..0);
    for line in lines(text) {
        if let Some(label) = label_of(line) {
            let mut end = start + line.len();
            // In "n = 4" above a row, the labelled number is not the row.
            let next = lines(&text[end..]).find(|line| has_digit(line));
            if !next.is_some_and(|next| outweighs(next, &line[label..])) {
                for more in lines(&text[end..]) {
                    if has_letter(more) && !starts_like_number(more) {
                        break;
                    }
                    end += more.len();
                }
                note_heading(&text[..start], notes);
                set_aside([&line[..label], &text[end..]], notes);
                return start + label..end;
            }
        } else if !is_heading(line) {
            break;
        }
        if has_letter(line) {
            last_heading = start..start + line.len();
        }
        start += line.len();
    }
    if is_faulty_value(&text[last_heading.clone()], has_letter(&text[..last_heading.start])) {
        start = last_heading.start;
    }
    if !has_digit(&text[start..]) {
        // With no numbers under it, this was no heading: its first item is named as the fault.
        return 0..if has_letter(text) { text.len() } else { 0 };
    }
    note_heading(&text[..start], notes);
    start..text.len()
}

/// Whether the line just above the numbers is a value gone wrong, such as `N/A`, or `about 12`
/// under a heading.
fn is_faulty_value(line: &[u8], under_heading: bool) -> bool {
    const MISSING: &[u8] = b"nan inf infinity n/a na null none";
    let first = words(line).next().unwrap_or_default();
    matches!(first, [b'#', b'A'..=b'Z', ..])
        || words(MISSING).any(|mark| mark.eq_ignore_ascii_case(first))
        || (under_heading && label_of(line).is_none() && words(line).any(starts_like_number))
}

fn note_heading(heading: &[u8], notes: &mut Vec<Note>) {
    if has_letter(heading) {
        notes.push(Note::Heading { text: excerpt(heading.trim_ascii()) });
    }
}

/// The length of a label such as `nums = ` or `Input:`, if numbers follow it on the line.
fn label_of(line: &[u8]) -> Option<usize> {
    if starts_like_number(line) {
        return None;
    }
    let end = line.iter().rposition(|&byte| byte == b':' || byte == b'=')? + 1;
    let (label, rest) = line.split_at(end);
    let is_time = matches!((label, rest), ([.., b'0'..=b'9', b':'], [b'0'..=b'9', ..]));
    (has_letter(label) && starts_like_number(rest) && !is_time).then_some(end)
}

/// Whether the `next` line has a better claim to be the row than the `labelled` numbers above it.
fn outweighs(next: &[u8], labelled: &[u8]) -> bool {
    let several = |text| words(text).nth(1).is_some();
    !several(labelled)
        && label_of(next).map_or(starts_like_number(next), |label| several(&next[label..]))
}

/// Blank, or starting with a word and not mostly numbers.
fn is_heading(line: &[u8]) -> bool {
    let weight = |word| if starts_like_number(word) { -1 } else { 1 };
    !starts_like_number(line)
        && (!has_digit(line) || (has_letter(line) && words(line).map(weight).sum::<isize>() >= 0))
}
