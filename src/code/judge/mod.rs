//! What a program is for, and whether it is right.

pub mod check;
pub mod cost;
mod doubts;
mod entry;
mod guess;
mod hazards;
pub mod problem;
mod rows;
pub mod trial;

use super::program::Program;
use entry::Entry;
use problem::{Judge, Problem};
use serde::Deserialize;

/// Whatever is left out is worked out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Choices {
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub problem: Option<Problem>,
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub judge: Option<Judge>,
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub entry: Option<String>,
}

/// A program, with where it starts and the judge that it is written for.
pub struct Solution {
    pub(crate) program: Program,
    /// The likeliest first.
    entries: Vec<Entry>,
    entry: Option<usize>,
    pub(crate) judge: Judge,
    /// Whether its answers fit neither the lead nor the total, so that the judge rests on hints.
    is_judge_unsure: bool,
}

impl Solution {
    pub fn new(program: Program, choices: &Choices) -> Self {
        let entries = entry::entries(&program, choices.problem);
        let fits = |entry: &Entry| {
            choices.judge.is_none_or(|judge| judge.is_program() == entry.is_program)
        };
        // Who wins may be returned or printed.
        let may_fit = |entry: &Entry| fits(entry) || choices.judge == Some(Judge::Winner);
        let chosen = entries
            .iter()
            .position(|entry| Some(&entry.name) == choices.entry.as_ref() && may_fit(entry));
        let entry = chosen.or(entries.iter().position(fits)).or(entries.iter().position(may_fit));
        let named = entry.and_then(|entry| entries[entry].judge);
        let judges = || [choices.judge, named].into_iter().flatten();
        let problem = choices
            .problem
            .or(judges().next().map(|judge| judge.terms().problem))
            .unwrap_or_default();
        let known = judges().find(|judge| judge.terms().problem == problem);
        let usual = problem.judges().next().unwrap_or(Judge::Winner);
        let mut solution =
            Self { program, entries, entry, judge: known.unwrap_or(usual), is_judge_unsure: false };
        if known.is_none() && problem == Problem::PredictTheWinner {
            solution.guess_judge();
        }
        solution
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.entry?)
    }

    pub(crate) fn is_program(&self) -> bool {
        self.entry().is_some_and(|entry| entry.is_program)
    }
}
