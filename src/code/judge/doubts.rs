//! No verdict rests on a choice that the language leaves open.

use super::{
    Solution,
    trial::{Ending, Returned, TREE_COST},
};
use crate::code::{
    Crash, Trouble,
    machine::{fault::TYPE_ERROR, liberties::Variation},
};

impl Ending {
    fn is_mistyped(&self) -> bool {
        matches!(&self.crash, Some(Crash { trouble: Trouble::Unsupported { construct }, .. }) if construct == TYPE_ERROR)
    }

    /// Two crashes are one result, wherever they happen.
    fn is_like(&self, other: &Ending) -> bool {
        let is_nan = |own: &Ending| matches!(own.answer, Some(Returned::Number(n)) if n.is_nan());
        (self.answer == other.answer || is_nan(self) && is_nan(other))
            && self.crash.is_some() == other.crash.is_some()
    }
}

impl Solution {
    pub fn trial(&self, nums: &[i64], patience: u64) -> Ending {
        self.doubted(self.run_once(nums, patience), nums, patience)
    }

    /// How a run has ended, if it ends so with each other choice that it could have made.
    pub(super) fn doubted(&self, ending: Ending, nums: &[i64], patience: u64) -> Ending {
        let depending_on = |variation: Variation, line| {
            let trouble = Trouble::Unsupported { construct: variation.liberty().into() };
            Ending { answer: None, crash: Some(Crash { trouble, line }), ..ending.clone() }
        };
        if ending.is_open() {
            return ending;
        }
        if ending.never_ended() {
            let mut liberties = ending.liberties.iter();
            let open = liberties.find(|(own, _)| !own.is_of_type());
            return open.map_or(ending.clone(), |&(own, line)| depending_on(own, line));
        }
        let in_c = self.program.language.is_c().then_some(Variation::RightToLeft);
        for variation in ending.liberties.iter().map(|&(own, _)| own).chain(in_c) {
            let varied_up_to = |line| {
                let mut machine = self.machine(nums, TREE_COST * patience);
                machine.liberties.varied = Some((variation, line));
                self.play(&mut machine, nums)
            };
            let other = varied_up_to(u32::MAX);
            // With types that do not fit, this is not the program that was compiled.
            if other.is_mistyped() {
                continue;
            }
            if other.is_open() {
                return other;
            }
            if !other.is_like(&ending) {
                let lines: Vec<_> = (1..=self.program.last_line).collect();
                let harmless = lines.partition_point(|&line| varied_up_to(line).is_like(&ending));
                return depending_on(variation, harmless as u32 + 1);
            }
        }
        ending
    }
}
