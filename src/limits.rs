//! What the crate accepts. Anything larger is refused at once.

/// The sum of a row's absolute values. Every lead and score is then exact as an `f64`.
pub const MAGNITUDE: i64 = (1 << 53) - 1;
/// Numbers in a row.
pub const ROW: usize = 10_000_000;
/// Numbers in a traced row.
pub const TRACE: usize = 10_000;
/// Numbers in a row traced by a plain recursion or by a mistake.
pub const SHORT_TRACE: usize = 40;
/// Bytes of text to read a row from.
pub const TEXT: usize = 200_000_000;
