//! Splits text into items, and keeps what stood between them.

use super::normalise::NARROW_SPACE;
use std::ops::Range as Span;

/// The separators before an item.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub width: usize,
    pub new_line: bool,
    /// Commas and semicolons, up to the end of the line on which the gap starts.
    pub delimiters: usize,
    /// Likewise tabs and bars, which end a spreadsheet's cells.
    pub cell_ends: usize,
    pub comma: bool,
    pub semicolon: bool,
    pub quote: bool,
    pub narrow: bool,
}

impl Gap {
    /// A comma with a digit hard against each side, which may be part of a number.
    pub fn is_tight_comma(self) -> bool {
        self.comma && self.width == 1
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Item {
    pub start: usize,
    pub end: usize,
    pub gap: Gap,
}

pub(super) fn ends_line(text: &[u8], at: usize) -> bool {
    text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'))
}

#[inline(always)]
fn separates(text: &[u8], at: usize) -> bool {
    match text[at] {
        b'0'..=b'9' => false,
        b'\t'..=b'\r' | b' ' | b',' | b';' | b'"' | b'|' | b'`' => true,
        // Between digits, as in 1'000, it is part of the item.
        b'\'' => {
            !(at > 0
                && text[at - 1].is_ascii_digit()
                && text.get(at + 1).is_some_and(u8::is_ascii_digit))
        }
        _ => false,
    }
}

pub(super) fn items(text: &[u8], span: Span<usize>) -> impl Iterator<Item = Item> {
    let (text, mut at) = (&text[..span.end], span.start);
    std::iter::from_fn(move || {
        let mut gap = Gap::default();
        while at < text.len() && separates(text, at) {
            match text[at] {
                b'\n' | b'\r' => gap.new_line = true,
                byte @ (b',' | b';') if !gap.new_line => {
                    gap.delimiters += 1;
                    gap.comma |= byte == b',';
                    gap.semicolon |= byte == b';';
                }
                b'\t' | b'|' if !gap.new_line => gap.cell_ends += 1,
                b'"' | b'\'' => gap.quote = true,
                NARROW_SPACE => gap.narrow = true,
                _ => {}
            }
            gap.width += 1;
            at += 1;
        }
        let start = at;
        while at < text.len() && !separates(text, at) {
            at += 1;
        }
        (start < at).then_some(Item { start, end: at, gap })
    })
}
