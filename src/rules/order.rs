//! Orders in which to fill the cells above the main diagonal, as arithmetic in both directions.

use crate::Range;
use serde::{Deserialize, Serialize};

/// Every order fills one group (a diagonal, row or column) after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Short ranges first.
    Diagonal,
    /// Rows from the bottom, each left to right.
    Rows,
    /// Rows from the top, each left to right.
    RowsTopDown,
    /// Rows from the bottom, each right to left. It is one of the mistakes, and has no name in the lab.
    #[serde(skip_deserializing)]
    RowsRightToLeft,
    /// Columns from the left, each bottom to top.
    Columns,
    /// Columns from the right, each bottom to top.
    ColumnsReversed,
}

pub(crate) fn triangle(side: usize) -> u64 {
    side as u64 * (side as u64 + 1) / 2
}

/// The side of the largest triangle with at most `cells` cells.
fn triangle_side(cells: u64) -> usize {
    (((8 * cells + 1) as f64).sqrt() as usize - 1) / 2
}

impl Order {
    /// Whether each group is one cell longer than the last, and not one shorter.
    fn grows(self) -> bool {
        matches!(self, Order::Rows | Order::RowsRightToLeft | Order::Columns)
    }

    /// How many cells are filled before `group`.
    pub(crate) fn group_start(self, n: usize, group: usize) -> u64 {
        if self.grows() { triangle(group) } else { triangle(n - 1) - triangle(n - 1 - group) }
    }

    /// The cell that is filled after `index` others.
    pub(crate) fn cell(self, n: usize, index: u64) -> Range {
        let group = match self.grows() {
            true => triangle_side(index),
            false => n - 2 - triangle_side(triangle(n - 1) - 1 - index),
        };
        let offset = (index - self.group_start(n, group)) as usize;
        let (i, j) = match self {
            Order::Diagonal => (offset, offset + group + 1),
            Order::Rows => (n - 2 - group, n - 1 - group + offset),
            Order::RowsTopDown => (group, group + 1 + offset),
            Order::RowsRightToLeft => (n - 2 - group, n - 1 - offset),
            Order::Columns => (group - offset, group + 1),
            Order::ColumnsReversed => (n - 2 - group - offset, n - 1 - group),
        };
        Range::new(i, j)
    }

    /// How many cells are filled before this one.
    pub(crate) fn index(self, n: usize, Range { i, j }: Range) -> u64 {
        let (group, offset) = match self {
            Order::Diagonal => (j - i - 1, i),
            Order::Rows => (n - 2 - i, j - i - 1),
            Order::RowsTopDown => (i, j - i - 1),
            Order::RowsRightToLeft => (n - 2 - i, n - 1 - j),
            Order::Columns => (j - 1, j - i - 1),
            Order::ColumnsReversed => (n - 1 - j, j - i - 1),
        };
        self.group_start(n, group) + offset as u64
    }

    /// The main diagonal, then every other cell in this order.
    pub(crate) fn cells(self, n: usize) -> impl Iterator<Item = Range> {
        let above = (0..triangle(n - 1)).map(move |index| self.cell(n, index));
        (0..n).map(|i| Range::new(i, i)).chain(above)
    }
}
