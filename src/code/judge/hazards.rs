//! Ways in which code that is right on each row may still fail at its judge.

use super::{
    Solution,
    check::{FIRST_FEW, SHORT},
    trial::{PATIENCE, Returned},
};
use crate::code::{Crash, SourceLanguage};

/// The calls that Python allows to be under way, unless a program asks for more. LeetCode does.
const PYTHON_DEPTH: i64 = 1000;

impl Solution {
    /// Whether a function goes wrong when it gets several rows in one process, as at LeetCode.
    pub(super) fn keeps_state(&self) -> bool {
        let Some(entry) = self.entry().filter(|entry| !entry.is_program) else { return false };
        let mut machine = self.machine(&[], PATIENCE);
        let Ok(globals) = machine.start(entry.function) else { return false };
        let lengths = self.judge.lengths().take_while(|&length| length <= SHORT);
        for nums in lengths.flat_map(|length| self.judge.rows(length).take(FIRST_FEW)) {
            machine.renew_patience();
            match self.call(&mut machine, entry, globals, &nums).map(Returned::of) {
                Ok(Some(answer)) if answer.matches(self.judge.answer(&nums)) => {}
                Ok(_) => return true,
                Err(_) => {
                    return machine.fault.is_some_and(|Crash { trouble, .. }| {
                        !trouble.is_ours() && !trouble.never_ended()
                    });
                }
            }
        }
        false
    }

    /// Whether a Python program goes deeper with its row, and too deep on the judge's longest.
    pub(super) fn is_too_deep(&self) -> bool {
        if self.program.language != SourceLanguage::Python || !self.is_program() {
            return false;
        }
        let nums = self.judge.probe().repeat(2);
        let mut machine = self.machine(&nums, PATIENCE);
        self.play(&mut machine, &nums);
        let deepest = machine.usage.iter().map(|usage| usage.deepest as usize).max().unwrap_or(0);
        let on_longest = deepest.saturating_sub(1) * self.judge.terms().lengths.end() / nums.len();
        // Code that plays two turns in a call goes half as deep.
        2 * deepest >= nums.len()
            && on_longest as i64 > machine.depth_asked_for.map_or(PYTHON_DEPTH, |(limit, _)| limit)
    }
}
