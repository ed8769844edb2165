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
        write!(f, "{:?} (item {}", self.text, self.item)?;
        if let Some((line, column)) = self.at {
            write!(f, ", line {line}, column {column}")?;
        }
        f.write_str(")")
    }
}

/// Why an input was refused. Each variant holds the facts that a message in any language needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify), tsify(rename = "Refusal"))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum InputError {
    #[error("there are no numbers")]
    Empty,
    #[error("this is not plain UTF-8 text")]
    NotText,
    #[error("a row is a list of numbers")]
    NotAList,
    #[error("{place} is not a number")]
    NotANumber { place: Place },
    #[error("{place} is not a whole number")]
    NotWhole { place: Place },
    #[error("an item is missing before {place}")]
    MissingItem { place: Place },
    #[error("{place} may be one number with thousands separators")]
    Thousands { place: Place },
    #[error("{place} may be one number with a decimal comma")]
    DecimalComma { place: Place },
    #[error("commas and semicolons are mixed at {place}: these may be decimal commas")]
    MixedSeparators { place: Place },
    #[error("the bracket on line {line} is never closed: the row may be cut off")]
    Unclosed { line: usize },
    #[error("{text:?} is code that makes a row, not the row itself")]
    Code { text: String },
    #[error("there is a second row on line {line}")]
    TwoRows { line: usize },
    #[error("there are {lines} lines of {columns} numbers, not one row")]
    Grid { lines: usize, columns: usize },
    #[error("the first line looks like a count of {count}, but {found} numbers follow")]
    CountMismatch { count: i64, found: usize },
    #[error("the first line, {count}, may be a count or a value")]
    CountAmbiguous { count: i64 },
    #[error("the sizes of the numbers add up to more than {limit} at item {item}")]
    TooLarge { limit: i64, item: usize },
    #[error("a row may have at most {limit} numbers")]
    TooLong { limit: usize },
    #[error("text may be at most {limit} bytes long")]
    TextTooLong { limit: usize },
    #[error("{} traces at most {limit} numbers, not {length}; `solve` still works", method.name())]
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
    #[error("an exercise may have at most {limit} numbers")]
    TooLongForExercise { limit: usize },
    #[error("{name} cannot be {value:?}; use one of {allowed:?}")]
    UnknownValue { name: &'static str, value: String, allowed: Vec<&'static str> },
    #[error("steps are whole numbers from 0 to {last}")]
    NoSuchStep { last: u64 },
}

/// The option that is called `value`, or an error that lists the right names.
pub(crate) fn pick<T: Copy>(
    name: &'static str,
    value: &str,
    options: &[(&'static str, T)],
) -> Result<T, InputError> {
    let found = options.iter().find(|option| option.0 == value);
    found.map(|option| option.1).ok_or_else(|| InputError::UnknownValue {
        name,
        value: excerpt(value.as_bytes()),
        allowed: options.iter().map(|option| option.0).collect(),
    })
}

/// The start of a text that may be huge, on one line.
pub(crate) fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let start = text[..text.len().min(LONGEST)].utf8_chunks().next();
    let characters = start.map_or("", |chunk| chunk.valid()).chars();
    let mut start = String::new();
    characters.for_each(|c| start.push(c.max(' ')));
    if text.len() > LONGEST {
        start.push_str("...");
    }
    start
}
