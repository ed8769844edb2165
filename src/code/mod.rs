//! A learner's whole solution: run by one interpreter, judged, recorded and explained. It arrives
//! in the intermediate form, to which the front end lowers each language.

#[cfg(feature = "lab")]
pub(crate) mod cells;
mod judge;
mod library;
mod machine;
pub(crate) mod program;
mod record;

pub use judge::{
    Choices, Solution,
    check::{Judgement, Ruling},
    cost::Growth,
    problem::{Judge, Problem},
    trial::{Ending, Returned},
};
pub use machine::fault::{Crash, Trouble};
pub use program::{
    Program,
    form::{Form, Op, SourceLanguage},
};
pub use record::{
    Recording,
    frame::CodeFrame,
    reason::{Reason, Why},
    tree::CallTree,
    window::{Shown, TableShape},
};
