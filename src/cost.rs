//! Exact counts of work and memory.

use crate::{Method, Row, limits};
use serde::Serialize;

/// The work done up to a step, and the memory in use at it.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub calls: u64,
    /// Cells stored, in a table, an array or a stack.
    pub cells: u64,
    /// Places for numbers, beside the row itself, plus calls on the stack.
    pub memory: u64,
}

/// A count that stays exact however large it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Count {
    Plain {
        value: u64,
    },
    /// `(base^exponent - 1) / (base - 1) - less`, when that is too large to write out.
    Series {
        base: u64,
        exponent: usize,
        less: u64,
    },
}

impl Count {
    /// The nodes of a full tree with `levels` levels and `base` children a node, minus `less`.
    pub(crate) fn tree(base: u64, levels: usize, less: u64) -> Self {
        match base.checked_pow(levels as u32).map(|power| (power - 1) / (base - 1) - less) {
            Some(value) if value <= limits::MAGNITUDE as u64 => value.into(),
            _ => Count::Series { base, exponent: levels, less },
        }
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Count::Plain { value }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    Calls,
    Cells,
    /// Pushes, folds and moves.
    Operations,
}

/// What a whole run takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub work: Count,
    /// The most that is in use at once.
    pub memory: u64,
}

/// One method's line in a comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub method: Method,
    /// On the given row.
    pub totals: Totals,
    /// The most work on any row of 1, 2, 3… numbers, up to the limit of the plain recursions.
    pub growth: Vec<Count>,
}

/// What each right method takes on `row`, found without running it.
pub fn compare(row: &Row) -> Vec<Comparison> {
    // A rising row has no peak to fold, which is the linear method's worst case.
    let rising: Vec<i64> = (0..limits::SHORT_TRACE as i64).collect();
    let mut lines = Vec::new();
    for method in Method::ALL.into_iter().filter(|method| method.about().sound) {
        let growth = (1..=rising.len()).map(|n| method.totals(&rising[..n]).work).collect();
        lines.push(Comparison { method, totals: method.totals(row), growth });
    }
    lines
}
