//! Why a formula was refused.

use crate::limits;
use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FormulaError {
    #[error("In the {field}, at column {column}: expected {expected}.")]
    Syntax { field: Field, column: usize, expected: Expected },
    #[error("The {field} is too long. The limit is {limit} characters.")]
    FormulaTooLong { field: Field, limit: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    #[error("base case")]
    Base,
    #[error("recurrence")]
    Recurrence,
}

/// What should have stood where a formula stops making sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Expected {
    #[error("a number, a name or “(”")]
    Value,
    #[error("one of i, j, n, nums, dp, sum, max, min and abs")]
    KnownName,
    #[error(
        "an index, and this name is not clearly one. If it stands for a score or a position, \
         write that out, as in nums[i] - dp[i+1][j]"
    )]
    Index,
    #[error(
        "dp[i][j] on the left, or dp[l][r] or dp[left][right]. Only the base case writes dp[i][i]"
    )]
    OwnCell,
    #[error("the name that the row or the table already has in this line")]
    SameArray,
    #[error("+, − or *, since the lab has no division. If this is a comment, put “;” before it")]
    NoDivision,
    #[error("a number small enough to stay exact")]
    SmallerNumber,
    #[error("less nesting: the limit is {} levels", limits::NESTING)]
    LessNesting,
    #[error("“(”")]
    OpeningParenthesis,
    #[error("“)”")]
    ClosingParenthesis,
    #[error("“[”")]
    OpeningSquare,
    #[error("“]”")]
    ClosingSquare,
    #[error("“}}”")]
    ClosingBrace,
    #[error("“,” and another value")]
    Comma,
    #[error("“:”")]
    Colon,
    #[error("“else”")]
    Else,
    #[error("one of + − * < > == != ?, or the end of the line")]
    Operator,
}
