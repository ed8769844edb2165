//! What a program is for, and whether it is right.

pub mod check;
pub mod cost;
mod doubts;
mod entry;
mod hazards;
pub mod problem;
mod rows;
pub mod trial;

use super::program::Program;
use entry::Entry;
use problem::{Judge, Problem};
use serde::Deserialize;
use trial::{Ending, Returned};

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
        let mut solution = Self { program, entries, entry, judge: known.unwrap_or(usual) };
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

    /// Takes the judge whose answers the code's are nearest to.
    fn guess_judge(&mut self) {
        const SAMPLES: [&[i64]; 5] =
            [&[53, 31], &[22, 97], &[13, 58, 24], &[41, 95, 36, 12], &[34, 91, 17, 26, 75, 43]];
        let is_program = self.is_program();
        let judges: &[Judge] =
            if is_program { &[Judge::Cses, Judge::Atcoder] } else { &[Judge::Lead, Judge::Total] };
        let endings = SAMPLES.iter().map(|nums| (nums, self.trial(nums, trial::PATIENCE)));
        let endings: Vec<_> = endings.take_while(|(_, ending)| !ending.never_ended()).collect();
        let answers = || endings.iter().filter_map(|(nums, ending)| Some((nums, ending.answer?)));
        let misses = |judge: &&Judge| {
            answers().filter(|&(nums, answer)| answer != judge.answer(nums)).count()
        };
        let is_truth = |answer| matches!(answer, Returned::Truth(_) | Returned::Number(0.0 | 1.0));
        let prints_truth = answers().any(|(_, answer)| matches!(answer, Returned::Truth(_)));
        let says_who_wins =
            (prints_truth || !is_program) && answers().all(|(_, answer)| is_truth(answer));
        let nearest = judges.iter().min_by_key(misses).filter(|_| !says_who_wins);
        self.judge = nearest.copied().unwrap_or(Judge::Winner);
        // A function that gives nothing back is not the solution, and words are in no judge's form.
        let is_mute = |ending: &Ending| {
            ending.answer.is_none() && ending.crash.is_none() && (!is_program || ending.prints_more)
        };
        if endings.len() == SAMPLES.len() && endings.iter().all(|(_, ending)| is_mute(ending)) {
            self.entry = None;
        }
    }
}
