//! Small questions about text. They work on bytes: all that matters here is ASCII, and the
//! pattern search of `str` would add a tenth to the embed.

use super::items::{ends_line, items};
use crate::{Place, error::excerpt};
use std::ops::Range as Span;

pub(super) fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// Any character beyond ASCII counts as a letter.
pub(super) fn has_letter(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    items(text, 0..text.len()).map(|item| &text[item.start..item.end])
}

pub(super) fn several(text: &[u8]) -> bool {
    words(text).nth(1).is_some()
}

pub(super) fn starts_like_number(text: &[u8]) -> bool {
    matches!(words(text).next(), Some([b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..]))
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n' || byte == b'\r')
}

pub(super) fn line_of(text: &[u8], offset: usize) -> usize {
    1 + (0..offset).filter(|&at| ends_line(text, at)).count()
}

/// The text without any of the `edge` bytes at its ends.
pub(super) fn trim<'a>(mut text: &'a [u8], edge: &[u8]) -> &'a [u8] {
    loop {
        text = match text {
            [first, rest @ ..] if edge.contains(first) => rest,
            [rest @ .., last] if edge.contains(last) => rest,
            _ => return text,
        }
    }
}

/// Where something stands, kept cheap until a message needs its line and column.
#[derive(Clone, Default)]
pub(super) struct Spot {
    pub span: Span<usize>,
    pub item: usize,
}

impl Spot {
    pub fn place(&self, text: &[u8]) -> Place {
        let line =
            text[..self.span.start].iter().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        // The bytes that continue a character take no column.
        let column = 1 + line.filter(|byte| !matches!(byte, 0x80..0xc0)).count();
        let at = Some((line_of(text, self.span.start), column));
        Place { text: excerpt(&text[self.span.clone()]), item: self.item, at }
    }
}
