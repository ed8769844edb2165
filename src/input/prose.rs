//! Lines of words around a row: headings, labels and footers.

use super::text::{has_digit, has_letter, lines, several, starts_like_number, words};

/// Blank, a rule, or starting with a word and not mostly numbers. A lone `-` or `?` is a value.
pub(super) fn is_heading(line: &[u8]) -> bool {
    if !has_letter(line) {
        return !has_digit(line) && words(line).all(|word| word.len() > 1);
    }
    let weight = |word| if starts_like_number(word) { -1 } else { 1 };
    !starts_like_number(line) && words(line).map(weight).sum::<isize>() >= 0
}

/// Whether the line just above the numbers is a value gone wrong, such as `N/A`, or `about 12`
/// under a heading.
pub(super) fn is_faulty_value(line: &[u8], under_heading: bool) -> bool {
    const MISSING: &[u8] = b"nan inf infinity n/a na null none";
    let first = words(line).next().unwrap_or_default();
    matches!(first, [b'#', b'A'..=b'Z', ..])
        || words(MISSING).any(|mark| mark.eq_ignore_ascii_case(first))
        || (under_heading && label_of(line).is_none() && words(line).any(starts_like_number))
}

/// The length of a label such as `nums = ` or `Input:`, if numbers follow it on the line.
pub(super) fn label_of(line: &[u8]) -> Option<usize> {
    if starts_like_number(line) {
        return None;
    }
    let end = line.iter().rposition(|&byte| byte == b':' || byte == b'=')? + 1;
    let (label, rest) = line.split_at(end);
    let is_time = matches!((label, rest), ([.., b'0'..=b'9', b':'], [b'0'..=b'9', ..]));
    (has_letter(label) && starts_like_number(rest) && !is_time).then_some(end)
}

/// Whether some line is a label and then several numbers alone.
pub(super) fn has_labelled_row(text: &[u8]) -> bool {
    let is_row = |rest| several(rest) && !has_letter(rest);
    lines(text).any(|line| label_of(line).is_some_and(|label| is_row(&line[label..])))
}

/// Where lines such as `Output: 8` begin, if no numbers follow them. Otherwise the text's length.
pub(super) fn footer_start(text: &[u8]) -> usize {
    let (mut end, mut footer) = (text.len(), text.len());
    for line in text.rsplit(|&byte| byte == b'\n') {
        let start = end - line.len();
        if start == 0 || starts_like_number(line) {
            break;
        }
        if line.contains(&b':') || line.contains(&b'=') {
            footer = start;
        }
        end = start - 1;
    }
    footer
}
