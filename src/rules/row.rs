use crate::{InputError, Range, limits};
use std::{ops::Deref, str::FromStr};

/// A row that is known to be within the [`limits`], so nothing computed from it can overflow.
///
/// ```
/// use predict_the_winner::Row;
///
/// assert_eq!("[1, 5, 2]".parse::<Row>()?, Row::new([1, 5, 2])?);
/// assert!(Row::new([]).is_err());
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row(Vec<i64>);

impl Row {
    pub fn new(nums: impl Into<Vec<i64>>) -> Result<Self, InputError> {
        let nums = nums.into();
        if nums.is_empty() {
            return Err(InputError::Empty);
        }
        if nums.len() > limits::ROW {
            return Err(InputError::TooLong { limit: limits::ROW });
        }
        let mut magnitude = 0;
        for (index, num) in nums.iter().enumerate() {
            magnitude += num.unsigned_abs();
            if magnitude > limits::MAGNITUDE as u64 {
                return Err(InputError::TooLarge { limit: limits::MAGNITUDE, item: index + 1 });
            }
        }
        Ok(Self(nums))
    }

    /// For rows that the crate makes itself, from a few small numbers.
    pub(crate) fn small(nums: Vec<i64>) -> Self {
        debug_assert!(Self::new(nums.clone()).is_ok());
        Self(nums)
    }

    /// For practice and the lab, which keep every cell of the table.
    pub(crate) fn check_short(&self) -> Result<(), InputError> {
        let limit = limits::SHORT_TRACE;
        if self.len() > limit { Err(InputError::TooLongForExercise { limit }) } else { Ok(()) }
    }

    /// The position at the start of the game.
    pub fn whole(&self) -> Range {
        Range::new(0, self.len() - 1)
    }

    pub fn total(&self) -> i64 {
        self.iter().sum()
    }

    pub(crate) fn sum(&self, range: Range) -> i64 {
        self[range.i..=range.j].iter().sum()
    }

    pub fn into_vec(self) -> Vec<i64> {
        self.0
    }
}

impl Deref for Row {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0
    }
}

impl FromStr for Row {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        crate::parse(text)
    }
}
