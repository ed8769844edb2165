//! Finds where in a text the row stands: inside brackets, after a label, or under a heading.

use super::{
    Note,
    items::{Item, items},
    line_of,
};
use crate::{InputError, error::excerpt};
use std::ops::Range as Span;

pub(super) struct Body {
    pub span: Span<usize>,
    /// Brackets say that all inside is one row, however it is wrapped.
    pub bracketed: bool,
}

pub(super) fn find(text: &str, notes: &mut Vec<Note>) -> Result<Body, InputError> {
    if let Some(span) = bracketed(text)? {
        let around = [&text[..span.start], &text[span.end..]];
        if !has_loose_number(around[0], around[1], items(text, span.clone())) {
            set_aside(&around, notes);
            return Ok(Body { span, bracketed: true });
        }
    }
    Ok(Body { span: unbracketed(text, notes), bracketed: false })
}

fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn has_letter(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

fn starts_like_number(text: &str) -> bool {
    let first = items(text, 0..text.len()).next().map_or("", |item| &text[item.start..item.end]);
    matches!(first.as_bytes(), [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
}

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_inclusive(['\n', '\r'])
}

fn set_aside(around: &[&str], notes: &mut Vec<Note>) {
    for text in around.iter().filter(|text| has_digit(text)) {
        notes.push(Note::Around {
            text: excerpt(text.trim_matches(|c| c <= ' ' || "[]{}()".contains(c))),
        });
    }
}

/// Whether numbers outside the brackets look like more of the row, and not like prose or code.
fn has_loose_number(before: &str, after: &str, inside: impl Iterator<Item = Item>) -> bool {
    let mut loose =
        lines(before).chain(lines(after)).filter(|line| has_digit(line) && !has_letter(line));
    let is_count = |line: &str| {
        before.trim_ascii_start().starts_with(line)
            && line.trim_ascii().parse() == Ok(inside.count())
    };
    let edge = |c: char| " \t,[]{}()".contains(c);
    let touching = before
        .trim_end_matches(edge)
        .rsplit(edge)
        .next()
        .is_some_and(|word| word.parse::<i64>().is_ok());
    touching
        || after.trim_start_matches(edge).starts_with(|c: char| c.is_ascii_digit())
        || loose.next().is_some_and(|line| !is_count(line))
        || loose.next().is_some()
}

/// The inside of the one pair of brackets that holds a row.
fn bracketed(text: &str) -> Result<Option<Span<usize>>, InputError> {
    // Parentheses are common in prose, so they count only when no other bracket does.
    for pairs in [&["[]", "{}"][..], &["()"]] {
        if !pairs.iter().any(|pair| text.contains(pair.as_bytes()[0] as char)) {
            continue;
        }
        let (mut open, mut rows) = (None, Vec::new());
        for (at, byte) in
            text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'(' | b')' | b'['..))
        {
            if pairs.iter().any(|pair| pair.as_bytes()[0] == byte) {
                open = Some(at + 1);
            } else if pairs.iter().any(|pair| pair.as_bytes()[1] == byte) {
                rows.extend(
                    open.take().map(|start| start..at).filter(|span| holds_row(text, span)),
                );
            }
            if rows.len() > 1 {
                break;
            }
        }
        match (&rows[..], open) {
            ([_, second], _) if pairs.len() > 1 || text[second.clone()].contains(',') => {
                return Err(InputError::TwoRows { line: line_of(text, second.start) });
            }
            (_, Some(start)) if starts_like_number(&text[start..]) => {
                return Err(InputError::Unclosed { line: line_of(text, start) });
            }
            ([row], _) => return Ok(Some(row.clone())),
            _ => {}
        }
    }
    Ok(None)
}

/// False for `nums[]`, for `(or 1)`, and for the sizes in `int a[4] = {…}` and `[4]int{…}`.
fn holds_row(text: &str, span: &Span<usize>) -> bool {
    let (inside, after) = (&text[span.clone()], &text[span.end + 1..]);
    let next = after.trim_start_matches(|c: char| c == ' ' || c.is_ascii_alphanumeric());
    let is_size = !inside.contains(',') && next.starts_with(['=', '{']);
    !is_size
        && (starts_like_number(inside)
            || (inside.contains(',') && has_digit(inside) && !inside.contains(':')))
}

fn unbracketed(text: &str, notes: &mut Vec<Note>) -> Span<usize> {
    let mut start = 0;
    for line in lines(text) {
        if let Some(label) = label_of(line) {
            let rest = &text[start + line.len()..];
            // In "n = 4" above a row, the labelled number is not the row.
            if !lines(rest)
                .find(|line| has_digit(line))
                .is_some_and(|next| outweighs(next, &line[label..]))
            {
                let row =
                    lines(rest).take_while(|line| !has_letter(line) || starts_like_number(line));
                let end = start + line.len() + row.map(str::len).sum::<usize>();
                note_heading(&text[..start], notes);
                set_aside(&[&line[..label], &text[end..]], notes);
                return start + label..end;
            }
        } else if !is_heading(line) {
            break;
        }
        start += line.len();
    }
    if !has_digit(&text[start..]) {
        // With no numbers under it, this was no heading: let its first item be named as the fault.
        return if text.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()) {
            0..text.len()
        } else {
            0..0
        };
    }
    note_heading(&text[..start], notes);
    start..text.len()
}

fn note_heading(heading: &str, notes: &mut Vec<Note>) {
    if has_letter(heading) {
        notes.push(Note::Heading { text: excerpt(heading.trim_ascii()) });
    }
}

/// The length of a label such as `nums = ` or `Input:`, if numbers follow it on the line.
fn label_of(line: &str) -> Option<usize> {
    if starts_like_number(line) {
        return None;
    }
    let end = line.rfind([':', '='])? + 1;
    let is_time = line[..end - 1].ends_with(|c: char| c.is_ascii_digit())
        && line[end..].starts_with(|c: char| c.is_ascii_digit());
    (has_letter(&line[..end]) && starts_like_number(&line[end..]) && !is_time).then_some(end)
}

/// Whether the `next` line has a better claim to be the row than the `labelled` numbers above it.
fn outweighs(next: &str, labelled: &str) -> bool {
    let several = |text: &str| items(text, 0..text.len()).nth(1).is_some();
    !several(labelled)
        && label_of(next).map_or(starts_like_number(next), |label| several(&next[label..]))
}

/// Blank, or starting with a word and not mostly numbers.
fn is_heading(line: &str) -> bool {
    if starts_like_number(line) {
        return false;
    }
    let weight = |item: Item| if starts_like_number(&line[item.start..item.end]) { -1 } else { 1 };
    !has_digit(line)
        || (has_letter(line) && items(line, 0..line.len()).map(weight).sum::<i64>() >= 0)
}
