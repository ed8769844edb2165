//! The problems, their right answers, and the forms and limits in which judges pose them.

use super::trial::Returned;
use crate::{Outcome, rules::solve};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    #[default]
    PredictTheWinner,
    StoneGameVii,
    /// Its row is the codes of a text's letters.
    Palindrome,
    MatrixChain,
    Balloons,
}

/// The true value of every range of a row.
pub(crate) struct Truth {
    n: usize,
    cells: Vec<i64>,
}

impl Truth {
    /// An empty range is worth nothing.
    pub fn at(&self, i: usize, j: usize) -> i64 {
        if i > j || j >= self.n { 0 } else { self.cells[i * self.n + j] }
    }
}

impl Problem {
    pub(crate) fn truth(self, nums: &[i64]) -> Truth {
        let n = nums.len();
        let mut truth = Truth { n, cells: vec![0; n * n] };
        for i in (0..n).rev() {
            let mut sum = 0;
            for j in i..n {
                sum += nums[j];
                truth.cells[i * n + j] = self.cell(nums, i, j, sum, &truth);
            }
        }
        truth
    }

    fn cell(self, nums: &[i64], i: usize, j: usize, sum: i64, truth: &Truth) -> i64 {
        let before = |k: usize| k.wrapping_sub(1);
        let (without_left, without_right) = (truth.at(i + 1, j), truth.at(i, before(j)));
        let wall = |k: usize| nums.get(k).copied().unwrap_or(1);
        let product = |a: i64, b: i64, c: i64| a.saturating_mul(b).saturating_mul(c);
        match self {
            Self::PredictTheWinner => (nums[i] - without_left).max(nums[j] - without_right),
            Self::StoneGameVii => (sum - nums[i] - without_left).max(sum - nums[j] - without_right),
            Self::Palindrome if i == j => 1,
            Self::Palindrome if nums[i] == nums[j] => truth.at(i + 1, j - 1) + 2,
            Self::Palindrome => without_left.max(without_right),
            Self::MatrixChain => (i + 1..j)
                .map(|k| {
                    product(nums[i], nums[k], nums[j])
                        .saturating_add(truth.at(i, k))
                        .saturating_add(truth.at(k, j))
                })
                .min()
                .unwrap_or(0),
            Self::Balloons => (i..=j)
                .map(|k| {
                    let last = product(wall(before(i)), nums[k], wall(j + 1));
                    last.saturating_add(truth.at(i, before(k))).saturating_add(truth.at(k + 1, j))
                })
                .max()
                .unwrap_or(0),
        }
    }

    /// The forms in which it is posed, the usual one first.
    pub fn judges(self) -> impl Iterator<Item = Judge> {
        Judge::ALL.into_iter().filter(move |judge| judge.terms().problem == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Judge {
    /// A function that says whether player 1 wins: LeetCode 486.
    Winner,
    /// The same, on rows of even length with an odd total: LeetCode 877.
    StoneGame,
    /// Functions that give player 1's lead, and their total.
    Lead,
    Total,
    /// Programs that read a count and a row, and print the total (CSES 1097) or the lead.
    Cses,
    Atcoder,
    StoneGameVii,
    Palindrome,
    MatrixChain,
    Balloons,
}

pub(crate) struct Terms {
    pub problem: Problem,
    /// What its function is called, in lower case and without underscores.
    pub names: &'static str,
    pub lengths: RangeInclusive<usize>,
    pub values: RangeInclusive<i64>,
}

const BILLION: i64 = 1_000_000_000;

impl Judge {
    pub(crate) const ALL: [Judge; 10] = [
        Self::Winner,
        Self::StoneGame,
        Self::Lead,
        Self::Total,
        Self::Cses,
        Self::Atcoder,
        Self::StoneGameVii,
        Self::Palindrome,
        Self::MatrixChain,
        Self::Balloons,
    ];

    pub(crate) fn terms(self) -> Terms {
        let game = Problem::PredictTheWinner;
        let (problem, names, lengths, values) = match self {
            Self::Winner => (game, "predictthewinner predictwinner", 1..=20, 0..=10_000_000),
            Self::StoneGame => (game, "stonegame", 2..=500, 1..=500),
            Self::Lead | Self::Total => (game, "", 1..=20, 0..=10_000_000),
            Self::Cses => (game, "", 1..=5000, -BILLION..=BILLION),
            Self::Atcoder => (game, "", 1..=3000, 1..=BILLION),
            Self::StoneGameVii => (Problem::StoneGameVii, "stonegamevii", 2..=1000, 1..=1000),
            Self::Palindrome => {
                (Problem::Palindrome, "longestpalindromesubseq", 1..=1000, 97..=122)
            }
            Self::MatrixChain => {
                let names = "matrixmultiplication matrixchainorder matrixchainmultiplication";
                (Problem::MatrixChain, names, 2..=100, 1..=200)
            }
            Self::Balloons => (Problem::Balloons, "maxcoins", 1..=300, 0..=100),
        };
        Terms { problem, names, lengths, values }
    }

    pub(crate) fn is_program(self) -> bool {
        matches!(self, Self::Cses | Self::Atcoder)
    }

    /// Whether a row is within its limits.
    pub(crate) fn poses(self, nums: &[i64]) -> bool {
        let Terms { lengths, values, .. } = self.terms();
        let cannot_tie = || nums.len().is_multiple_of(2) && nums.iter().sum::<i64>() % 2 == 1;
        lengths.contains(&nums.len())
            && nums.iter().all(|num| values.contains(num))
            && (self != Self::StoneGame || cannot_tie())
    }

    pub(crate) fn answer(self, nums: &[i64]) -> Returned {
        let outcome = || Outcome::new(nums.iter().sum(), solve::lead(nums));
        Returned::Number(match self {
            Self::Winner | Self::StoneGame => return Returned::Truth(outcome().first_wins),
            Self::Lead | Self::Atcoder => outcome().margin,
            Self::Total | Self::Cses => outcome().first_score,
            _ => self.terms().problem.truth(nums).at(0, nums.len().wrapping_sub(1)),
        } as f64)
    }
}
