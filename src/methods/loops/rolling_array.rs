use crate::Range;

/// How the table's cells share the slots of one array.
#[derive(Clone, Copy)]
pub(crate) enum RollingArray {
    /// Slot `j` holds one cell of column `j` at a time.
    ByColumn,
    /// Slot `i` holds one cell of row `i` at a time.
    ByRow,
}

use RollingArray::{ByColumn, ByRow};

impl RollingArray {
    pub fn slot(self, cell: Range) -> usize {
        match self {
            ByColumn => cell.j,
            ByRow => cell.i,
        }
    }

    /// How many cells pass through a slot.
    pub fn tenants(self, n: usize, slot: usize) -> usize {
        match self {
            ByColumn => slot + 1,
            ByRow => n - slot,
        }
    }

    /// The cell that a slot holds after it has been overwritten `times` times.
    pub fn tenant(self, slot: usize, times: usize) -> Range {
        match self {
            ByColumn => Range::new(slot - times, slot),
            ByRow => Range::new(slot, slot + times),
        }
    }

    pub fn replaced_by(self, cell: Range) -> Range {
        self.tenant(self.slot(cell), cell.length() - 2)
    }

    /// Two cells read `cell`: the one that replaces it, and this one.
    pub fn other_reader(self, n: usize, Range { i, j }: Range) -> Option<Range> {
        match self {
            ByColumn => (j + 1 < n).then(|| Range::new(i, j + 1)),
            ByRow => (i > 0).then(|| Range::new(i - 1, j)),
        }
    }
}
