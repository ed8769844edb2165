//! A student's own recurrence: parsed, run as a trace, and checked against perfect play.

mod check;
mod comments;
mod expression;
mod names;
mod syntax;

pub use check::{Check, Searched, Verdict};
pub use expression::Fault;
pub use syntax::Expected;

use crate::{
    InputError, Order, Outcome, Range, Read, Row, Side, Trace, limits,
    methods::fill::{Entry, Fill, Values},
    solve,
};
use expression::{Expression, Scope};
use serde::Serialize;

/// The orders that the lab offers, by name.
pub const ORDERS: [(&str, Order); 5] = [
    ("diagonal", Order::Diagonal),
    ("rows", Order::Rows),
    ("rows-top-down", Order::RowsTopDown),
    ("columns", Order::Columns),
    ("columns-reversed", Order::ColumnsReversed),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Base,
    Recurrence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FormulaError {
    #[error("{field:?}, column {column}: expected {expected:?}")]
    Syntax { field: Field, column: usize, expected: Expected },
    #[error("{field:?} may have at most {limit} characters")]
    FormulaTooLong { field: Field, limit: usize },
}

/// What a student means a cell to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Fills the table, and shows `watch` each cell's formula, scope and result. It stops at a
    /// cell that has no value, or when `watch` returns false.
    fn fill(
        &self,
        nums: &[i64],
        mut watch: impl FnMut(&Expression, &mut Scope, Result<i64, Fault>) -> bool,
    ) {
        let (mut table, mut reads) = (vec![None; nums.len() * nums.len()], Vec::new());
        for cell in self.order.cells(nums.len()) {
            let formula = if cell.length() == 1 { &self.base } else { &self.step };
            reads.clear();
            let mut scope = Scope { nums, table: &table, cell, reads };
            let result = formula.value(&mut scope);
            if !watch(formula, &mut scope, result) || result.is_err() {
                return;
            }
            reads = scope.reads;
            table[cell.i * nums.len() + cell.j] = result.ok();
        }
    }

    /// Without a goal, only a cell that cannot be worked out is a failure.
    fn failure(&self, nums: &[i64], goal: Option<Goal>) -> Option<Failure> {
        let (mut step, mut failure) = (0, None);
        self.fill(nums, |_, scope, result| {
            step += 1;
            failure =
                judge(scope, result, goal).map(|fault| Failure { step, cell: scope.cell, fault });
            failure.is_none()
        });
        failure
    }

    pub fn report(&self, row: &Row, goal: Option<Goal>) -> Result<Report, InputError> {
        row.check_short()?;
        let mut workings = Vec::new();
        self.fill(row, |formula, scope, result| {
            result.and_then(|_| formula.worked(scope)).map(|text| workings.push(text)).is_ok()
        });
        Ok(Report { workings, failure: self.failure(row, goal), stop: self.failure(row, None) })
    }

    /// The same frames and views as a built-in method's. With a goal, wrong cells are marked.
    pub fn trace(&self, row: &Row, goal: Option<Goal>) -> Result<Trace, InputError> {
        row.check_short()?;
        let (mut entries, mut lead) = (Vec::new(), 0);
        self.fill(row, |_, scope, result| {
            let read = |&range: &Range| {
                let side = Side::BOTH
                    .into_iter()
                    .find(|&side| scope.cell.length() > 1 && scope.cell.without(side) == range);
                Read::new(range, scope.table[range.i * row.len() + range.j].unwrap_or(0), side)
            };
            let (reads, wrong) =
                (scope.reads.iter().map(read).collect(), judge(scope, result, goal).is_some());
            entries.push(Entry { value: result.ok(), reads, wrong, ..Entry::default() });
            if scope.cell == row.whole() {
                lead = result.unwrap_or(0);
            }
            true
        });
        let fill = Fill {
            row: row.clone(),
            order: self.order,
            array: None,
            values: Values::Recorded { entries, lead },
        };
        Ok(Trace::new(row, None, Box::new(fill)))
    }
}

fn judge(scope: &Scope, result: Result<i64, Fault>, goal: Option<Goal>) -> Option<Fault> {
    let value = match result {
        Ok(value) => value,
        Err(fault) => return Some(fault),
    };
    let right = goal?.value(&scope.nums[scope.cell.i..=scope.cell.j]);
    (value != right).then_some(Fault::Differs { value, right })
}
