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

#[cfg(feature = "bindings")]
mod bindings;
#[cfg(feature = "code")]
pub mod code;
mod error;
mod frames;
mod input;
#[cfg(feature = "lab")]
pub mod lab;
pub mod lesson;
pub mod limits;
mod methods;
mod play;
mod practice;
mod rules;
mod search;
mod trace;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiExamples;

pub use error::{InputError, Place};
pub use frames::{
    cost::{Cost, Count, Totals, Unit},
    frame::{Answer, Cell, Event, Flaw, Frame, Line, Part, Read, Write},
    windows::{Age, Coin, Node, Slot, Stack, Stacked, TableCell, Tree, Unfold, View},
};
pub use input::{Note, Offer, ReadOptions, Reading, offers, parse, read};
pub use methods::{About, Method, Stage};
pub use play::{
    challenge::{
        GreedTrial, GreedVerdict, Parity, class_set, greed_trap, parity, parity_counterexamples,
        try_greed,
    },
    game::{Game, Position, Strategy, Way},
    opponent::{Match, Opponent, Turn},
};
pub use practice::{Ask, Attempt, Cause, Exercise, Feedback, Mistake, Progress};
pub use rules::{
    choice::{Branch, Choice, Meaning, Operator},
    order::Order,
    playthrough::Move,
    range::{Player, Range, Side},
    row::Row,
    solve::{Outcome, solve},
};
pub use search::random_row;
pub use trace::{
    Trace,
    compare::{Comparison, compare},
    heat::Grid,
    trace,
};
