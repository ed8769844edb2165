//! Two players take turns removing a number from either end of a row. Who wins?
//!
//! [`solve`] gives the answer. [`trace`] gives every step of a [`Method`] that finds it, each as
//! a [`Frame`] of plain facts.
//!
//! ```
//! use predict_the_winner::{Method, parse, solve, trace};
//!
//! let row = parse("[1, 5, 2]")?;
//! assert_eq!(solve(&row).margin, -2);
//!
//! let run = trace(&row, Method::Diagonal)?;
//! let stored: Vec<i64> = run.frames().flat_map(|frame| frame.write).map(|cell| cell.value).collect();
//! assert_eq!(stored, [1, 5, 2, 4, 3, -2]);
//! # Ok::<(), predict_the_winner::InputError>(())
//! ```

#![forbid(unsafe_code)]

mod challenge;
mod choice;
mod cost;
mod error;
mod frame;
mod game;
mod heat;
mod input;
#[cfg(feature = "lab")]
pub mod lab;
pub mod limits;
mod methods;
mod order;
mod playthrough;
mod practice;
mod random;
mod range;
mod row;
mod search;
mod solve;
mod table;
mod trace;
mod view;
#[cfg(feature = "bindings")]
mod wasm;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiExamples;

pub use challenge::{
    GreedTrial, GreedVerdict, Parity, class_set, greed_trap, parity, parity_counterexamples,
    try_greed,
};
pub use choice::{Branch, Choice, Meaning};
pub use cost::{Comparison, Cost, Count, Totals, Unit, compare};
pub use error::{InputError, Place};
pub use frame::{Answer, Cell, Event, Flaw, Frame, Line, Part, Read, Write};
pub use game::{Game, Position, Strategy};
pub use heat::Grid;
pub use input::{Note, Offer, ReadOptions, Reading, offers, parse, read};
pub use methods::{About, Method, Stage};
pub use order::Order;
pub use playthrough::Move;
pub use practice::{Ask, Cause, Exercise, Feedback, Mistake, Progress};
pub use range::{Player, Range, Side};
pub use row::Row;
pub use search::random_row;
pub use solve::{Outcome, solve};
pub use trace::{Trace, trace};
pub use view::{Age, Coin, Node, Slot, Stack, Stacked, TableCell, Tree, Unfold, View};
