//! What the crate accepts. Anything larger is refused at once.

use std::ops::RangeInclusive;

/// The sum of a row's absolute values. Every lead and score is then exact as an `f64`.
pub const MAGNITUDE: i64 = (1 << 53) - 1;
/// Numbers in a row.
pub const ROW: usize = 10_000_000;
/// Numbers in a traced row.
pub const TRACE: usize = 10_000;
/// Numbers in a row for a plain recursion, a mistake, an exercise or the lab.
pub const SHORT_TRACE: usize = 40;
/// Characters in one of the lab's formulas.
pub const FORMULA: usize = 500;
/// Levels of nesting in one of the lab's formulas.
pub const NESTING: usize = 32;
/// Bytes of text to read a row from.
pub const TEXT: usize = 200_000_000;
/// Bytes in the log of an exercise.
pub const ANSWERS: usize = 200_000;
/// Worksheets in a set.
pub const SHEETS: RangeInclusive<usize> = 1..=60;
/// Numbers on a worksheet.
pub const SHEET_LENGTH: RangeInclusive<usize> = 3..=10;
