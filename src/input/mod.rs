//! Text to row. Nothing is dropped or invented silently: what is set aside gets a [`Note`], and
//! what could be read two ways is refused.

mod body;
mod brackets;
mod items;
mod layout;
mod normalise;
mod numbers;
mod prose;
mod spelling;
mod text;

#[cfg(feature = "lab")]
pub(crate) use normalise::plain_character;

use crate::{InputError, Row, limits};
use serde::Serialize;

/// Something in the text that did not become a number of the row, or a doubt that was settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Note {
    /// The first number was taken as the count of those after it.
    Count { count: i64 },
    /// Lines of words above the numbers.
    Heading { text: String },
    /// Text with digits in it, before or after the row.
    Around { text: String },
    /// Several lines were read as one row.
    Joined { lines: usize },
    /// Text such as `5,233` was read as two numbers.
    Split { text: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub row: Row,
    pub notes: Vec<Note>,
}

/// Reads a row as people type, paste or save it.
///
/// ```
/// use predict_the_winner::parse;
///
/// assert_eq!(*parse("int[] nums = {5, 200, -1};")?, [5, 200, -1]);
/// assert!(parse("1, x, 3").is_err());
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub fn parse(text: &str) -> Result<Row, InputError> {
    Ok(read(text, None)?.row)
}

/// As [`parse`], with what was set aside. `count_first` says whether the first number is a count;
/// without it the layout decides, or the text is refused as ambiguous.
///
/// ```
/// use predict_the_winner::{Note, read};
///
/// assert_eq!(read("4\n4 5 1 3", None)?.notes, [Note::Count { count: 4 }]);
/// assert!(read("1\n-5", None).is_err());
/// assert_eq!(*read("1\n-5", Some(false))?.row, [1, -5]);
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub fn read(text: &str, count_first: Option<bool>) -> Result<Reading, InputError> {
    if text.len() > limits::TEXT {
        return Err(InputError::TextTooLong { limit: limits::TEXT });
    }
    let text = normalise::normalise(text);
    if text.contains(&0) {
        return Err(InputError::NotText);
    }
    let mut notes = Vec::new();
    let body = body::find(&text, &mut notes)?;
    let nums = numbers::read(&text, &body, count_first, &mut notes)?;
    Ok(Reading { row: Row::new(nums)?, notes })
}
