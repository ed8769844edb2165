//! Ways in which code that is right on each row may still fail at its judge.

use super::{
    Solution,
    check::{FIRST_FEW, SHORT},
    trial::{PATIENCE, Returned},
};
use crate::code::SourceLanguage;

/// The calls that Python allows to be under way, unless a program asks for more. LeetCode does.
const PYTHON_DEPTH: usize = 1000;

impl Solution {
    /// Whether a function goes wrong when it gets several rows in one process, as at LeetCode.
    pub(super) fn keeps_state(&self) -> bool {
        let Some(entry) = self.entry().filter(|entry| !entry.is_program) else { return false };
        let mut machine = self.machine(&[], PATIENCE);
        let Ok(globals) = machine.start(entry.function) else { return false };
        let lengths = self.judge.lengths().take_while(|&length| length <= SHORT);
        for nums in lengths.flat_map(|length| self.judge.rows(length).take(FIRST_FEW)) {
            match self.call(&mut machine, entry, globals, &nums).map(Returned::of) {
                Ok(Some(answer)) if answer.matches(self.judge.answer(&nums)) => {}
                Ok(_) => return true,
                Err(_) => return machine.fault.is_some_and(|fault| !fault.trouble.is_ours()),
            }
        }
        false
    }

    /// Whether a Python program that went `deepest` on a row of `length` is too deep on the longest.
    pub(super) fn is_too_deep(&self, deepest: usize, length: usize) -> bool {
        let mut names = self.program.scopes.iter().flat_map(|scope| &scope.mentions);
        self.program.language == SourceLanguage::Python
            && self.is_program()
            && deepest > SHORT
            && deepest * self.judge.terms().lengths.end() > PYTHON_DEPTH * length
            && !names.any(|name| name.ends_with("setrecursionlimit"))
    }
}
