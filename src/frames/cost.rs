//! Exact counts of work and memory.

use crate::limits;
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
