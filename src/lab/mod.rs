//! A student's own recurrence: parsed, run as a trace, and checked against perfect play.

mod check;
mod comments;
mod error;
mod expression;
mod names;
mod syntax;

pub use check::{Check, Searched, Verdict};
pub use error::{Expected, Field, FormulaError};
pub use expression::Fault;

use crate::{
    InputError, Order, Outcome, Range, Row, Trace,
    code::cells::{CellFunctions, Given},
    limits,
    methods::loops::worked::{Worked, worked_trace},
    rules::solve,
};
use expression::Expression;
use serde::{Deserialize, Serialize};

/// The orders that the lab offers.
pub const ORDERS: [Order; 5] =
    [Order::Diagonal, Order::Rows, Order::RowsTopDown, Order::Columns, Order::ColumnsReversed];

/// What a student means a cell to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Lead,
    Total,
}

impl Goal {
    fn value(self, nums: &[i64]) -> i64 {
        let lead = solve::lead(nums);
        match self {
            Goal::Lead => lead,
            Goal::Total => Outcome::new(nums.iter().sum(), lead).first_score,
        }
    }
}

/// The first thing that goes wrong on a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub step: u64,
    pub cell: Range,
    pub fault: Fault,
}

/// A run of a recurrence on one row, in words and numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Each filled cell's arithmetic, from step 1. It ends where a cell cannot be worked out.
    pub workings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    /// Why the run cannot go on, if it cannot. An earlier cell may already be wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Failure>,
}

/// ```
/// use predict_the_winner::{Order, lab::{Goal, Recurrence, Verdict}};
///
/// let recurrence = Recurrence::new("nums[i]", "sum(i, j) - min(dp[i+1][j], dp[i][j-1])", Order::Rows)?;
/// assert_eq!(recurrence.check(Goal::Total).verdict, Verdict::Agrees);
/// assert_eq!(recurrence.check(Goal::Lead).counterexample, Some(vec![1, 1]));
/// # Ok::<(), predict_the_winner::lab::FormulaError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    base: Expression,
    step: Expression,
    order: Order,
}

impl Recurrence {
    pub fn new(base: &str, recurrence: &str, order: Order) -> Result<Self, FormulaError> {
        let parse =
            |field, text: &str| match text.chars().nth(limits::FORMULA) {
                Some(_) => Err(FormulaError::FormulaTooLong { field, limit: limits::FORMULA }),
                None => syntax::parse(text, field)
                    .map_err(|(column, expected)| FormulaError::Syntax { field, column, expected }),
            };
        Ok(Self {
            base: parse(Field::Base, base)?,
            step: parse(Field::Recurrence, recurrence)?,
            order,
        })
    }

    fn functions(&self) -> CellFunctions {
        CellFunctions::new([self.base.lowered(0), self.step.lowered(0)])
    }

    /// The report, and each cell up to the first that cannot be worked out.
    pub(crate) fn run(
        &self,
        row: &Row,
        goal: Option<Goal>,
    ) -> Result<(Report, Vec<Worked>), InputError> {
        row.check_short()?;
        let functions = self.functions();
        let mut table = functions.filling(row, true);
        let mut report = Report { workings: Vec::new(), failure: None, stop: None };
        let mut cells = Vec::new();
        for (step, cell) in (1..).zip(self.order.cells(row.len())) {
            let (given, reads, arithmetic) = table.fill_openly(function_for(cell), cell);
            let failure = fault(row, cell, &given, goal).map(|fault| Failure { step, cell, fault });
            report.failure = report.failure.or(failure);
            cells.push(Worked {
                value: given.as_ref().ok().copied(),
                reads,
                wrong: failure.is_some(),
            });
            if given.is_err() {
                report.stop = failure;
                break;
            }
            report.workings.push(arithmetic);
        }
        Ok((report, cells))
    }

    pub fn report(&self, row: &Row, goal: Option<Goal>) -> Result<Report, InputError> {
        Ok(self.run(row, goal)?.0)
    }

    /// The same frames and views as a built-in method's. With a goal, wrong cells are marked.
    pub fn trace(&self, row: &Row, goal: Option<Goal>) -> Result<Trace, InputError> {
        Ok(worked_trace(row, self.order, self.run(row, goal)?.1))
    }
}

/// The base case comes first.
fn function_for(cell: Range) -> usize {
    usize::from(cell.length() > 1)
}

/// Without a goal, only a cell that cannot be worked out is at fault.
fn fault(nums: &[i64], cell: Range, given: &Given, goal: Option<Goal>) -> Option<Fault> {
    let value = match given {
        Ok(value) => *value,
        Err(wanted) => return Some(Fault::of(wanted, nums.len())),
    };
    let right = goal?.value(&nums[cell.i..=cell.j]);
    (value != right).then_some(Fault::Differs { value, right })
}
