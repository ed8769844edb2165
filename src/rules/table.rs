//! The solved table. Only every [`BAND`]th diagonal is stored; any other cell is a short climb
//! from the stored diagonal below it, so a look-up costs the same on a row of any length.

use crate::{Choice, Range, Row, Side, rules::choice::leads};
use std::sync::Arc;
use wide::{
    bytemuck::{cast_slice, cast_slice_mut, pod_read_unaligned},
    f64x2,
};

/// Diagonals from one checkpoint to the next.
pub(crate) const BAND: usize = 32;
/// Cells that one turn of the inner loop fills. Buffers are padded by as many.
const STRIDE: usize = 8;
/// Cells of a diagonal that climb a band together, few enough to stay in the first-level cache.
const TILE: usize = 992;

/// Values are `f64` because wasm SIMD has a maximum for them and none for `i64`. The limit on a
/// row's magnitude keeps them exact.
#[derive(Clone)]
pub(crate) struct Table {
    row: Row,
    coins: Vec<f64>,
    /// `checkpoints[b][i]` is `dp[i][i + b * BAND]`. A game shares them with a run.
    checkpoints: Arc<Vec<Vec<f64>>>,
}

impl Table {
    pub fn new(row: &Row) -> Self {
        let mut coins: Vec<f64> = row.iter().map(|&num| num as f64).collect();
        let checkpoints = Arc::new(vec![coins.clone()]);
        coins.resize(row.len() + STRIDE, 0.0);
        let mut table = Self { row: row.clone(), coins, checkpoints };
        for top in (BAND..row.len()).step_by(BAND) {
            let length = row.len() - top;
            let mut checkpoint = Vec::with_capacity(length);
            for i in (0..length).step_by(TILE) {
                let tile = Range::new(i, (i + TILE).min(length) - 1 + top);
                table.climb(tile, top - BAND, top, &mut |diagonal, cells| {
                    if diagonal == top {
                        checkpoint.extend_from_slice(cells);
                    }
                });
            }
            Arc::make_mut(&mut table.checkpoints).push(checkpoint);
        }
        table
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    /// Shows `visit` the cells inside `within` on each diagonal from the checkpoint `from` up to
    /// `to`. Diagonal `d` holds the cells with `j - i == d`, and its first is in row `within.i`.
    pub fn climb(
        &self,
        within: Range,
        from: usize,
        to: usize,
        visit: &mut dyn FnMut(usize, &[f64]),
    ) {
        let start = &self.checkpoints[from / BAND][within.i..=within.j - from];
        let mut cells = vec![f64x2::ZERO; (start.len() + STRIDE).div_ceil(2)];
        cast_slice_mut(&mut cells)[..start.len()].copy_from_slice(start);
        visit(from, start);
        for diagonal in from + 1..=to {
            let count = within.length() - diagonal;
            let padded = count.next_multiple_of(STRIDE);
            let left = &self.coins[within.i..][..padded];
            let right = &self.coins[within.i + diagonal..][..padded];
            overwrite_with_next_diagonal(&mut cells[..=padded / 2], left, right);
            visit(diagonal, &cast_slice(&cells)[..count]);
        }
    }

    /// The lead that the player to move can force.
    pub fn lead(&self, range: Range) -> i64 {
        let top = range.j - range.i;
        let mut lead = 0.0;
        self.climb(range, top - top % BAND, top, &mut |_, cells| lead = cells[0]);
        lead as i64
    }

    /// Both moves on a range of two coins or more.
    pub fn choice(&self, range: Range) -> Choice {
        self.descent().choice(range)
    }

    pub fn descent(&self) -> Descent<'_> {
        Descent { table: self, first_row: 0, diagonals: Vec::new(), from: usize::MAX }
    }
}

/// Follows one game down the table, climbing each band once and not once a move.
pub(crate) struct Descent<'a> {
    table: &'a Table,
    first_row: usize,
    from: usize,
    diagonals: Vec<[f64; BAND + 1]>,
}

impl Descent<'_> {
    /// Each `range` must lie inside the one before.
    pub fn choice(&mut self, range: Range) -> Choice {
        let below = range.j - range.i - 1;
        if below < self.from {
            (self.first_row, self.from) = (range.i, below - below % BAND);
            self.diagonals.clear();
            self.table.climb(range, self.from, below, &mut |_, cells| {
                let mut diagonal = [0.0; BAND + 1];
                diagonal[..cells.len()].copy_from_slice(cells);
                self.diagonals.push(diagonal);
            });
        }
        let diagonal = &self.diagonals[below - self.from];
        let rest = |side| diagonal[range.without(side).i - self.first_row] as i64;
        Choice::by_lead(&self.table.row, range, Side::BOTH.map(rest))
    }
}

/// The cells of a diagonal do not depend on each other, so they are filled in SIMD lanes. The
/// lanes are spelled out because a build for size neither unrolls nor vectorises a loop.
fn overwrite_with_next_diagonal(mut cells: &mut [f64x2], left: &[f64], right: &[f64]) {
    // Reading through bytes gives one vector load, where building from two floats gives two.
    #[inline(always)]
    fn lanes(values: &[f64], at: usize) -> f64x2 {
        pod_read_unaligned(cast_slice(&values[at..at + 2]))
    }
    let coins = left.as_chunks::<STRIDE>().0.iter().zip(right.as_chunks::<STRIDE>().0);
    for (left, right) in coins {
        let Some(old) = cells.first_chunk_mut::<{ STRIDE / 2 + 1 }>() else { return };
        macro_rules! fill {
            ($($k:literal)*) => {$(
                let coins = [lanes(left, 2 * $k), lanes(right, 2 * $k)];
                // The next lane along: a shuffle is cheaper than a load that straddles two vectors.
                let shifted = old[$k].interleave_high(old[$k]).interleave_low(old[$k + 1]);
                let [a, b] = leads(coins, [shifted, old[$k]]);
                old[$k] = a.fast_max(b);
            )*};
        }
        fill!(0 1 2 3);
        cells = &mut cells[STRIDE / 2..];
    }
}
