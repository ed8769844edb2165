//! One item to one whole number, by exact arithmetic on its digits.

use crate::limits;

pub(super) enum Problem {
    NotANumber,
    NotWhole,
    /// `1.000` is one in English and a thousand in German.
    Thousands,
}

/// Any size past the limit becomes this one, which the row's own check then refuses.
const TOO_LARGE: i64 = limits::MAGNITUDE + 1;

const LONGEST_SPELLING: usize = 400;

/// Takes `12`, `-3`, `+4`, `5.0`, `1.5e3`, `1_000` and `7L`.
pub(super) fn whole_number(item: &[u8]) -> Result<i64, Problem> {
    let (sign, item) = signed(item);
    let size = match digits(item) {
        Some(size) => size,
        None => spelled(item)?,
    };
    Ok(sign * size)
}

fn signed(item: &[u8]) -> (i64, &[u8]) {
    match item {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, item),
    }
}

#[inline(always)]
fn digits(item: &[u8]) -> Option<i64> {
    let mut value = 0;
    for &byte in item {
        if !byte.is_ascii_digit() {
            return None;
        }
        value = TOO_LARGE.min(value * 10 + i64::from(byte - b'0'));
    }
    (!item.is_empty()).then_some(value)
}

fn split<'a>(item: &'a [u8], marks: &[u8]) -> (&'a [u8], Option<&'a [u8]>) {
    match item.iter().position(|byte| marks.contains(byte)) {
        Some(at) => (&item[..at], Some(&item[at + 1..])),
        None => (item, None),
    }
}

fn spelled(item: &[u8]) -> Result<i64, Problem> {
    if item.len() > LONGEST_SPELLING {
        return Err(Problem::NotANumber);
    }
    let item = item.strip_suffix(b"LL").or(item.strip_suffix(b"L")).unwrap_or(item);
    let (mantissa, exponent) = split(item, b"eE");
    let (whole, fraction) = split(mantissa, b".");
    if exponent.is_none()
        && matches!(fraction, Some(b"000"))
        && whole.len() <= 3
        && digits(whole) > Some(0)
    {
        return Err(Problem::Thousands);
    }
    let (sign, exponent) = signed(exponent.unwrap_or(b"0"));
    let exponent = sign * digits(exponent).ok_or(Problem::NotANumber)?;
    if whole.starts_with(b"_") || whole.ends_with(b"_") {
        return Err(Problem::NotANumber);
    }
    let mut all: Vec<u8> = whole.iter().copied().filter(|&byte| byte != b'_').collect();
    let point = all.len() as i64 + exponent;
    all.extend(fraction.unwrap_or_default());
    digits(&all).ok_or(Problem::NotANumber)?;
    let (kept, dropped) = all.split_at(point.clamp(0, all.len() as i64) as usize);
    if digits(dropped) > Some(0) {
        return Err(Problem::NotWhole);
    }
    let zeros = (point - all.len() as i64).min(16);
    Ok((0..zeros).fold(digits(kept).unwrap_or(0), |value, _| TOO_LARGE.min(value * 10)))
}
