//! Finds where in a text the row stands: inside brackets, after a label, or under a heading.

use super::{
    Note, brackets,
    prose::{footer_start, has_labelled_row, is_faulty_value, is_heading, label_of},
    text::{has_digit, has_letter, lines, several, trim},
};
use crate::{InputError, error::excerpt};
use std::ops::Range as Span;

pub(super) struct Body {
    pub span: Span<usize>,
    /// Brackets say that all inside is one row, however it is wrapped.
    pub bracketed: bool,
}

pub(super) fn find(text: &[u8], notes: &mut Vec<Note>) -> Result<Body, InputError> {
    if let Some(span) = brackets::find(text)? {
        let (before, inside, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let outranked = has_labelled_row(before) || (!several(inside) && has_labelled_row(after));
        if !outranked && !brackets::has_loose_number(before, inside, after) {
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

/// Where it is unsure, this sets nothing aside, so that the first word is named as the fault.
fn unbracketed(text: &[u8], notes: &mut Vec<Note>) -> Span<usize> {
    let (mut heading, mut label, mut last_heading) = (0, 0, 0..0);
    for line in lines(text) {
        if let Some(length) = label_of(line) {
            // In "n = 4" above "nums = 4 5 1 3", the second label has the row.
            let next = lines(&text[heading + line.len()..]).find(|line| has_digit(line));
            if several(&line[length..]) || !next.is_some_and(has_labelled_row) {
                label = length;
                break;
            }
        } else if !is_heading(line) {
            break;
        }
        if has_letter(line) {
            last_heading = heading..heading + line.len();
        }
        heading += line.len();
    }
    if label == 0
        && is_faulty_value(&text[last_heading.clone()], has_letter(&text[..last_heading.start]))
    {
        heading = last_heading.start;
    }
    let start = heading + label;
    let span = start..start + footer_start(&text[start..]);
    let around = [&text[heading..start], &text[span.end..]];
    // In "a = 1, b = 5", no one number is the row.
    let rivalled = !several(&text[span.clone()]) && around.into_iter().any(has_digit);
    if rivalled || !has_digit(&text[span.clone()]) {
        return 0..if has_letter(text) { text.len() } else { 0 };
    }
    if has_letter(&text[..heading]) {
        notes.push(Note::Heading { text: excerpt(text[..heading].trim_ascii()) });
    }
    set_aside(around, notes);
    span
}
