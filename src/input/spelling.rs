//! The ways to write one whole number, read by exact arithmetic on its digits.

use super::text::*;
use crate::limits;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Problem {
    NotANumber,
    NotWhole,
}

pub(super) type Number = Result<i64, Problem>;

/// Any size past the limit becomes this one, which the row's own check then refuses.
const TOO_LARGE: i64 = limits::MAGNITUDE + 1;

/// So many digits cannot pass the limit.
const EXACT_DIGITS: usize = 15;

const LONGEST_SPELLING: usize = 400;

/// Room for the largest number with its sign, marks and two decimals.
const LONGEST_GROUPED: usize = 27;

/// Takes `12`, `-3` and `+4`, which no locale reads differently.
#[inline]
pub(super) fn plain(text: &str) -> Option<i64> {
    let (sign, text) = signed(text);
    if text.len() > EXACT_DIGITS {
        let digits = trim_start(text, DIGIT).is_empty().then(|| text.bytes())?;
        return Some(sign * digits.fold(0, append));
    }
    let mut value = 0;
    for byte in text.bytes() {
        if !byte.is_ascii_digit() {
            return None;
        }
        value = value * 10 + i64::from(byte - b'0');
    }
    (!text.is_empty()).then_some(sign * value)
}

/// Also takes `5.0`, `1.5e3`, `1_000` and `7L`.
pub(super) fn number(text: &str) -> Number {
    plain(text).map_or_else(|| spelled(text, b'.'), Ok)
}

pub(super) fn is_number(text: &str) -> bool {
    number(text) != Err(Problem::NotANumber)
}

pub(super) fn is_plain_or_grouped(text: &str) -> bool {
    is_number(text) || grouped(text).is_some()
}

pub(super) fn may_be_one_number(text: &str) -> bool {
    is_plain_or_grouped(text) || with_decimal_comma(text).is_some()
}

/// The reading of `2,5` or `3,00` with a decimal comma.
pub(super) fn with_decimal_comma(text: &str) -> Option<Number> {
    let (whole, fraction) = split(text, b",");
    let number = (plain(whole).is_some() && starts(fraction?, DIGIT)).then(|| spelled(text, b','));
    number.filter(|&number| number != Err(Problem::NotANumber))
}

/// The reading of `1,500`, `1 500,00`, `1.500`, `1'500` or `1,20,500` as grouped digits.
pub(super) fn grouped(text: &str) -> Option<Number> {
    let (sign, text) = signed(text);
    let (lead, mut rest) = until(text, !DIGIT);
    let mark = rest.bytes().next()?;
    let is_mark = matches!(mark, b',' | b'.' | b'\'') || starts(rest, SPACE);
    if !is_mark || !is_lead(lead) || text.len() > LONGEST_GROUPED {
        return None;
    }
    let mut value = plain(lead)?;
    let mut widths = Vec::new();
    while rest.bytes().next() == Some(mark) {
        let (group, after) = until(drop_first(rest), !DIGIT);
        let scale = if group.len() == 2 { 100 } else { 1000 };
        value = TOO_LARGE.min(value * scale + plain(group)?);
        widths.push(group.len());
        rest = after;
    }
    let [middle @ .., 3] = &widths[..] else { return None };
    let all_are = |width| middle.iter().all(|&found| found == width);
    if !(all_are(3) || (all_are(2) && mark == b',' && lead.len() < 3)) {
        return None;
    }
    match rest.as_bytes() {
        [] => Some(Ok(sign * value)),
        [b'.' | b',', b'0'..=b'9', ..] => match plain(drop_first(rest))? {
            0 => Some(Ok(sign * value)),
            _ => Some(Err(Problem::NotWhole)),
        },
        _ => None,
    }
}

/// Whether these digits could stand before the first mark of a grouped number.
pub(super) fn is_lead(digits: &str) -> bool {
    matches!(digits.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
}

/// Whether the text starts with exactly three digits.
pub(super) fn starts_with_group(text: &str) -> bool {
    until(text, !DIGIT).0.len() == 3
}

/// Whether the text starts like the `000` of `10 000`, which nobody writes for zero.
pub(super) fn starts_with_padded_group(text: &str) -> bool {
    text.bytes().next() == Some(b'0') && starts_with_group(text)
}

fn append(value: i64, digit: u8) -> i64 {
    TOO_LARGE.min(value * 10 + i64::from(digit - b'0'))
}

#[inline]
fn signed(text: &str) -> (i64, &str) {
    let first = text.bytes().next();
    let sign = if first == Some(b'-') { -1 } else { 1 };
    (sign, cut(text, usize::from(matches!(first, Some(b'-' | b'+')))).1)
}

fn split<'a>(text: &'a str, marks: &[u8]) -> (&'a str, Option<&'a str>) {
    match text.bytes().position(|byte| marks.contains(&byte)) {
        Some(at) => (cut(text, at).0, Some(cut(text, at + 1).1)),
        None => (text, None),
    }
}

fn spelled(text: &str, point: u8) -> Number {
    let (sign, text) = signed(text);
    let (text, suffix) = split(text, b"L");
    let (mantissa, exponent) = split(text, b"eE");
    let (whole, fraction) = split(mantissa, &[point]);
    let fraction = fraction.unwrap_or_default();
    let digits = || whole.bytes().filter(|&byte| byte != b'_').chain(fraction.bytes());
    if text.len() > LONGEST_SPELLING
        || !matches!(suffix, None | Some("" | "L"))
        || matches!(whole.as_bytes(), [b'_', ..] | [.., b'_'])
        || digits().next().is_none()
        || !digits().all(|byte| byte.is_ascii_digit())
    {
        return Err(Problem::NotANumber);
    }
    let exponent = exponent.map_or(Some(0), plain).ok_or(Problem::NotANumber)?;
    // How many digits are still to come before the point.
    let mut places = (digits().count() - fraction.len()) as i64 + exponent;
    let mut value = 0;
    for digit in digits() {
        if places > 0 {
            value = append(value, digit);
        } else if digit != b'0' {
            return Err(Problem::NotWhole);
        }
        places -= 1;
    }
    Ok(sign * (0..places.min(16)).fold(value, |value, _| append(value, b'0')))
}
