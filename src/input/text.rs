//! Slices of text, cut at classes of characters. Every mark that matters is ASCII.

use super::normalise::NARROW_SPACE;

/// A set of characters. Sets are joined with `|`.
pub(super) type Class = u16;

const WIDE: Class = 1;
pub(super) const TAB: Class = 1 << 1;
pub(super) const COMMA: Class = 1 << 2;
pub(super) const SEMICOLON: Class = 1 << 3;
pub(super) const BAR: Class = 1 << 4;
pub(super) const BREAK: Class = 1 << 5;
pub(super) const QUOTE: Class = 1 << 6;
pub(super) const SQUARE: Class = 1 << 7;
pub(super) const ROUND: Class = 1 << 8;
pub(super) const COLON: Class = 1 << 9;
pub(super) const EQUALS: Class = 1 << 10;
pub(super) const DIGIT: Class = 1 << 11;
/// Any character beyond ASCII counts as a letter.
pub(super) const LETTER: Class = 1 << 12;
pub(super) const NARROW: Class = 1 << 13;
const OTHER: Class = 1 << 14;

pub(super) const SPACE: Class = NARROW | WIDE;
pub(super) const BLANK: Class = SPACE | TAB | BREAK;
pub(super) const DELIMITER: Class = TAB | COMMA | SEMICOLON | BAR;
pub(super) const GAP: Class = BLANK | DELIMITER;
pub(super) const BRACKET: Class = SQUARE | ROUND;

static CLASSES: [Class; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            b' ' | b'\x0c' | b'`' => WIDE,
            NARROW_SPACE => NARROW,
            b'\t' => TAB,
            b',' => COMMA,
            b';' => SEMICOLON,
            b'|' => BAR,
            b'\n' | b'\r' => BREAK,
            b'"' | b'\'' => QUOTE,
            b'[' | b']' | b'{' | b'}' => SQUARE,
            b'(' | b')' => ROUND,
            b':' => COLON,
            b'=' => EQUALS,
            b'0'..=b'9' => DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' | 0x80.. => LETTER,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
pub(super) fn class_of(byte: u8) -> Class {
    CLASSES[usize::from(byte)]
}

/// As `split_at`, but a place that is past the end or inside a character cuts nothing off.
#[inline]
pub(super) fn cut(text: &str, at: usize) -> (&str, &str) {
    let at = if text.is_char_boundary(at) { at } else { text.len() };
    text.split_at_checked(at).unwrap_or_default()
}

pub(super) fn drop_first(text: &str) -> &str {
    cut(text, 1).1
}

pub(super) fn drop_last(text: &str) -> &str {
    cut(text, text.len().saturating_sub(1)).0
}

/// False if eight bytes surely hold nothing of a class. It hurries a search for a line's end or
/// for words through a long row.
#[inline(always)]
fn may_hold(bytes: &[u8; 8], class: Class) -> bool {
    const EACH: u64 = u64::MAX / 0xff;
    let bytes = u64::from_le_bytes(*bytes);
    let controls = bytes.wrapping_sub(EACH * 0x20) & !bytes;
    let past_digits = bytes.wrapping_add(EACH * (0x7f - 0x39)) | bytes;
    (if class == BREAK { controls } else { past_digits }) & (EACH * 0x80) != 0
}

#[inline(always)]
fn can_hurry(class: Class) -> bool {
    class == BREAK || class & !(LETTER | SQUARE | COLON | EQUALS) == 0
}

/// The text before the first character of a class, and the rest.
pub(super) fn until(text: &str, class: Class) -> (&str, &str) {
    let mut rest = text.as_bytes();
    while can_hurry(class)
        && let Some((bytes, after)) = rest.split_first_chunk()
        && !may_hold(bytes, class)
    {
        rest = after;
    }
    let at = rest.iter().position(|&byte| class_of(byte) & class != 0).unwrap_or(rest.len());
    cut(text, text.len() - rest.len() + at)
}

/// The text through the last character of a class, and the rest.
pub(super) fn through_last(text: &str, class: Class) -> (&str, &str) {
    let mut rest = text.as_bytes();
    while can_hurry(class)
        && let Some((before, bytes)) = rest.split_last_chunk()
        && !may_hold(bytes, class)
    {
        rest = before;
    }
    cut(text, rest.iter().rposition(|&byte| class_of(byte) & class != 0).map_or(0, |at| at + 1))
}

pub(super) fn has(text: &str, class: Class) -> bool {
    !until(text, class).1.is_empty()
}

pub(super) fn starts(text: &str, class: Class) -> bool {
    text.bytes().next().is_some_and(|byte| class_of(byte) & class != 0)
}

pub(super) fn ends(text: &str, class: Class) -> bool {
    text.bytes().next_back().is_some_and(|byte| class_of(byte) & class != 0)
}

pub(super) fn trim_start(text: &str, class: Class) -> &str {
    until(text, !class).1
}

pub(super) fn trim_end(text: &str, class: Class) -> &str {
    through_last(text, !class).0
}

/// Most cells have nothing to trim, and are not searched.
pub(super) fn trim(text: &str, class: Class) -> &str {
    let is_padded = starts(text, class) || ends(text, class);
    if is_padded { trim_end(trim_start(text, class), class) } else { text }
}

/// The pieces between runs of a class.
pub(super) fn pieces(mut text: &str, class: Class) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) = until(trim_start(text, class), class);
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

pub(super) fn first_line(text: &str) -> &str {
    until(text, BREAK).0
}

pub(super) fn last_line(text: &str) -> &str {
    through_last(text, BREAK).1
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    pieces(text, BREAK)
}

/// The lines through the last that has words or brackets, and one line of numbers more.
pub(super) fn wordy_lines(text: &str) -> impl Iterator<Item = &str> {
    let tail = through_last(text, LETTER | SQUARE | COLON).1;
    let first_plain = until(until(tail, BREAK).1, DIGIT).1;
    lines(text_before(text, until(first_plain, BREAK).1))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    pieces(text, GAP | QUOTE)
}

pub(super) fn several(text: &str) -> bool {
    words(text).nth(1).is_some()
}

pub(super) fn starts_like_number(text: &str) -> bool {
    let start = trim_start(text, GAP | QUOTE).as_bytes();
    matches!(start, [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
}

/// Whether a word is in a list of words, in either case.
pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    words(list).any(|known| known.eq_ignore_ascii_case(word))
}

/// The text before `part`, which is a slice of it, and the text from there on.
pub(super) fn cut_before<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    cut(text, part.as_ptr().addr() - text.as_ptr().addr())
}

/// The text through `part`, which is a slice of it, and the rest.
pub(super) fn cut_after<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    cut(text, text_before(text, part).len() + part.len())
}

pub(super) fn text_before<'a>(text: &'a str, part: &str) -> &'a str {
    cut_before(text, part).0
}

pub(super) fn text_after<'a>(text: &'a str, part: &str) -> &'a str {
    cut_after(text, part).1
}

/// The text in parts: one from its start, and one from each later line that `opens` a part.
pub(super) fn sections<'a>(
    text: &'a str,
    mut opens: impl FnMut(&'a str) -> bool,
) -> impl Iterator<Item = &'a str> {
    let mut openers =
        wordy_lines(text).filter(move |&line| opens(line) && line.as_ptr() > text.as_ptr());
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let parts = openers.next().map(|line| cut_before(text, line));
        rest = parts.map(|parts| parts.1);
        Some(parts.map_or(text, |parts| parts.0))
    })
}
