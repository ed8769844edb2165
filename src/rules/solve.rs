//! The linear method, due to Tomasz Idziaszek.

use crate::{Row, Side};
use serde::Serialize;

/// How a game ends. A tie counts for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub first_wins: bool,
    /// The first player's score minus the second's.
    pub margin: i64,
    pub first_score: i64,
    pub second_score: i64,
}

impl Outcome {
    pub(crate) fn new(total: i64, margin: i64) -> Self {
        let first_score = (total + margin) / 2;
        Self { first_wins: wins(margin), margin, first_score, second_score: total - first_score }
    }
}

pub(crate) fn wins(margin: i64) -> bool {
    margin >= 0
}

/// The outcome of perfect play, in time linear in the row's length.
///
/// ```
/// use predict_the_winner::{Row, solve};
///
/// let outcome = solve(&Row::new([1, 5, 233, 7])?);
/// assert_eq!((outcome.first_score, outcome.second_score), (234, 12));
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub fn solve(row: &Row) -> Outcome {
    Outcome::new(row.total(), lead(row))
}

/// The lead that the player to move can force on `nums`.
pub(crate) fn lead(nums: &[i64]) -> i64 {
    let valley = fold_peaks(nums, |_| {});
    let (mut lead, mut sign) = (0, 1);
    for (_, value) in larger_ends(&valley) {
        lead += sign * value;
        sign = -sign;
    }
    lead
}

/// Folds each peak `x, m, y` into `x - m + y`. What remains falls, then rises.
/// `watch` sees the stack after every push and every fold.
#[inline(always)]
pub(crate) fn fold_peaks(nums: &[i64], mut watch: impl FnMut(&[i64])) -> Vec<i64> {
    let mut valley = vec![0; nums.len()];
    // A build for size makes a call of each index into a `Vec`, but not into a slice.
    let stack = valley.as_mut_slice();
    let mut below = 0;
    for &num in nums {
        let mut y = num;
        loop {
            stack[below] = y;
            watch(&stack[..below + 1]);
            match stack[..below] {
                [.., x, m] if m >= x.max(y) => (y, below) = (x - m + y, below - 2),
                _ => break,
            }
        }
        below += 1;
    }
    valley.truncate(below);
    valley
}

/// The moves of two players who always take the larger end.
pub(crate) fn larger_ends(mut nums: &[i64]) -> impl Iterator<Item = (Side, i64)> {
    std::iter::from_fn(move || {
        let (&left, &right) = (nums.first()?, nums.last()?);
        let side = Side::of_larger(left, right);
        let start = usize::from(side == Side::Left);
        nums = &nums[start..start + nums.len() - 1];
        Some((side, left.max(right)))
    })
}
