//! How an exercise stands.

use super::Cause;
use crate::{Choice, Range, Read};
use serde::Serialize;

/// What the student is being asked.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    /// Which cell to fill: any whose inputs are ready.
    #[default]
    Cell,
    /// Which two cells it needs.
    Inputs,
    /// Which slot is overwritten next.
    Slot,
    Value,
    Done,
}

/// What came of the last answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    /// A cell has been filled.
    Right,
    NotReady,
    NotAnInput,
    WrongSlot,
    WrongValue,
}

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    NotReady {
        cell: Range,
    },
    NotAnInput {
        cell: Range,
        picked: Range,
    },
    WrongSlot {
        slot: i64,
    },
    /// Each of `causes` would give this answer, and nothing tells which one did.
    WrongValue {
        cell: Range,
        answer: i64,
        causes: Vec<Cause>,
    },
}

/// All that may be shown. It has no answer that the student has not given, or asked for by a hint.
#[derive(Clone, Default, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Whether the exercise is on the rolling array.
    pub rolling: bool,
    pub ask: Ask,
    /// The cell in question or, from the second hint on, one that is ready.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Range>,
    /// The cell that was filled last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latest: Option<Range>,
    /// The inputs of `cell`, as far as they have been named or hinted.
    pub reads: Vec<Read>,
    /// From the second hint on its inputs: what taking left and taking right leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaves: Option<[Range; 2]>,
    /// From the second hint on a value, and after the right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feedback: Option<Feedback>,
    /// The likely causes of a wrong value. Empty when none fits.
    pub causes: Vec<Cause>,
    /// How many hints are open on this question.
    pub hint: usize,
    pub filled: usize,
    pub total: usize,
    /// Cells filled with no mistake and no hint.
    pub unaided: usize,
    pub hints_used: usize,
    /// Every wrong answer so far, oldest first.
    pub mistakes: Vec<Mistake>,
}
