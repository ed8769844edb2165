//! What a program is for, and whether it is right.

pub mod check;
pub mod cost;
mod entry;
pub mod problem;
mod rows;
pub mod trial;

use super::program::Program;
use entry::Entry;
use problem::{Judge, Problem};
use serde::Deserialize;
use trial::Returned;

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
}

impl Solution {
    pub fn new(program: Program, choices: &Choices) -> Self {
        let entries = entry::entries(&program, choices.problem);
        let fits = |entry: &Entry| {
            choices.judge.is_none_or(|judge| judge.is_program() == entry.is_program)
        };
        let chosen = entries
            .iter()
            .position(|entry| Some(&entry.name) == choices.entry.as_ref() && fits(entry));
        let entry = chosen.or_else(|| entries.iter().position(fits));
        let named = entry.and_then(|entry| entries[entry].judge);
        let problem =
            choices.problem.or(named.map(|judge| judge.terms().problem)).unwrap_or_default();
        let known = [choices.judge, named]
            .into_iter()
            .flatten()
            .find(|judge| judge.terms().problem == problem);
        let usual = problem.judges().next().unwrap_or(Judge::Winner);
        let mut solution = Self { program, entries, entry, judge: known.unwrap_or(usual) };
        if known.is_none() && problem == Problem::PredictTheWinner {
            solution.judge = solution.likeliest_judge();
        }
        solution
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.entry?)
    }

    /// The judge whose answers the code's are nearest to.
    fn likeliest_judge(&self) -> Judge {
        const SAMPLES: [&[i64]; 5] =
            [&[5, 3], &[2, 9], &[1, 5, 2], &[4, 9, 3, 1], &[3, 9, 1, 2, 7, 4]];
        let judges: &[Judge] = match self.entry() {
            Some(entry) if entry.is_program => &[Judge::Cses, Judge::Atcoder],
            _ => &[Judge::Winner, Judge::Lead, Judge::Total],
        };
        let endings = SAMPLES.iter().map(|nums| (nums, self.trial(nums, trial::PATIENCE)));
        let ended = endings.take_while(|(_, ending)| !ending.never_ended());
        let answers: Vec<_> =
            ended.filter_map(|(nums, ending)| Some((nums, ending.answer?))).collect();
        let score = |judge: &&Judge| {
            let is_truth = |answer: &Returned| matches!(answer, Returned::Truth(_));
            let points = answers.iter().map(|(nums, answer)| {
                let right = judge.answer(nums);
                usize::from(answer.matches(right))
                    + 9 * usize::from(is_truth(answer) == is_truth(&right) || answer.matches(right))
            });
            std::cmp::Reverse(points.sum::<usize>())
        };
        judges.iter().min_by_key(score).copied().unwrap_or(Judge::Winner)
    }
}
