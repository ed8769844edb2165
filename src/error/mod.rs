//! Refusals, and their one English wording. Other languages are made from the facts.

mod names;

pub(crate) use names::{pick, unknown};

use crate::{Count, Method};
use serde::Serialize;

/// An item of the input, and where it stands. All positions count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// The item as it was written, cut to a readable length.
    pub text: String,
    pub item: usize,
    /// Line and column, when the input was text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<(usize, usize)>,
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "“{}” (item {}", self.text, many(self.item))?;
        match self.at {
            Some((1, column)) => write!(f, ", column {})", many(column)),
            Some((line, column)) => write!(f, ", line {}, column {})", many(line), many(column)),
            None => f.write_str(")"),
        }
    }
}

/// Why an input was refused. Each variant holds the facts that a message in any language needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify), tsify(rename = "Refusal"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum InputError {
    #[error("There are no numbers. Try a row such as 1, 5, 233, 7.")]
    Empty,
    #[error("This is not plain UTF-8 text. Paste the numbers, or save the file as CSV UTF-8.")]
    NotText,
    #[error("A row is an array of numbers. To read one from text, use parse.")]
    NotAList,
    #[error("{place} is not a number.")]
    NotANumber { place: Place },
    #[error("{place} is not a whole number.")]
    NotWhole { place: Place },
    #[error("There is an empty item before {place}. Fill it in, or remove the extra separator.")]
    MissingItem { place: Place },
    #[error(
        "{place} may have a thousands separator. Write each number in digits alone, with a comma \
         and a space between numbers."
    )]
    Thousands { place: Place },
    #[error("{place} may have a decimal comma. Use whole numbers, and one kind of separator.")]
    DecimalComma { place: Place },
    #[error(
        "Commas and semicolons are mixed, so {place} may have a decimal comma. Use whole numbers, \
         and one kind of separator."
    )]
    MixedSeparators { place: Place },
    #[error("The bracket on line {} is never closed, so the row may be cut off.", many(*line))]
    Unclosed { line: usize },
    #[error("“{text}” is code that makes a row. Run it, and paste the numbers that it gives.")]
    Code { text: String },
    #[error("There are two rows: the second is on line {}. Keep one.", many(*line))]
    TwoRows { line: usize },
    #[error(
        "This is a table: {} lines of {} numbers. Keep one row or column, or join them into one \
         row with commas.",
        many(*lines), many(*columns)
    )]
    Grid { lines: usize, columns: usize },
    #[error(
        "The first number looks like a count of {count}, but {} {}.",
        many(*found), if *found == 1 { "number follows" } else { "numbers follow" }
    )]
    CountMismatch { count: i64, found: usize },
    #[error("Is the first line, {count}, a count of the numbers below it or a value in the row?")]
    CountAmbiguous { count: i64 },
    #[error("“{text}” may be a label, or its number may be the first of the row.")]
    LabelAmbiguous { text: String },
    #[error(
        "The total is too large to stay exact: by item {} the numbers, without their signs, add up \
         to more than {}. Smaller numbers work.",
        many(*item), many(*limit)
    )]
    TooLarge { limit: i64, item: usize },
    #[error("The row is too long. Up to {} numbers can be solved.", many(*limit))]
    TooLong { limit: usize },
    #[error("The text is too long. Up to {} MB can be read.", limit / 1_000_000)]
    TextTooLong { limit: usize },
    #[error(
        "This row has {} numbers, and {} can be traced on at most {}. {}.",
        many(*length), method.name(), many(*limit),
        instead.map_or("solve still works".into(), |method| {
            format!("The method {} and solve still work", method.name())
        })
    )]
    TooLongToTrace {
        method: Method,
        length: usize,
        limit: usize,
        /// What the whole run would take, in the method's unit of work.
        work: Count,
        /// A method that can trace this row.
        #[serde(skip_serializing_if = "Option::is_none")]
        instead: Option<Method>,
    },
    #[error("Practice and the lab take at most {limit} numbers. Four to six work well.")]
    TooLongForExercise { limit: usize },
    #[error("{}", unknown_value(name, value, allowed))]
    UnknownValue { name: &'static str, value: String, allowed: Vec<&'static str> },
    #[error("Steps are whole numbers from 0 to {}.", many(*last))]
    NoSuchStep { last: u64 },
}

pub(crate) fn unknown_value(name: &str, value: &str, allowed: &[&str]) -> String {
    format!("{name} cannot be “{value}”. Use: {}.", allowed.join(", "))
}

/// A count, with commas between its thousands.
fn many(count: impl TryInto<u64>) -> String {
    let mut digits = count.try_into().unwrap_or(0).to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// The start of a text that may be huge, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let start = text.char_indices().take_while(|(at, c)| at + c.len_utf8() <= LONGEST);
    let start: String = start.map(|(_, c)| c.max(' ')).collect();
    if text.len() > LONGEST { start + "..." } else { start }
}
