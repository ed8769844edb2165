//! A run that reaches a limit is called endless only if it is not on its way to an end.

use super::{
    Machine,
    fault::{Crash, Trouble},
    value::Value,
};
use crate::code::program::{
    Code, Does,
    parts::{Way, counted_sides},
};

/// A count that is this far from its bound will not get there in a judge's time.
const OUT_OF_REACH: f64 = 1e8;
/// Calls that have come this much nearer to a base case have not done so by chance.
const PROGRESS: f64 = 20.0;

impl<'p> Machine<'p> {
    fn has_fault(&self, trouble: Trouble) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.trouble == trouble)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.has_fault(Trouble::TooMuchWork)
    }

    /// The number that code gives now, or else NaN. It leaves no trace.
    fn peek(&mut self, code: &'p Code) -> f64 {
        if code.may_change() {
            return f64::NAN;
        }
        let kept = (self.fault.take(), self.recorder.take());
        let number = self.eval(code).and_then(Value::to_float);
        (self.fault, self.recorder) = kept;
        number.unwrap_or(f64::NAN)
    }

    /// When patience runs out, the loop that has used most of it, in very many turns, is endless.
    /// `before` is what had been spent when it began.
    #[cold]
    pub(super) fn blame_loop(
        &mut self,
        turns: u64,
        before: u64,
        counting: Option<(&'p Code, Way)>,
        line: u32,
    ) {
        if self.is_spent()
            && before < self.spent() / 2
            && turns > self.spent() / 400
            && !counting.is_some_and(|counting| self.is_counting(turns, counting))
        {
            self.fault = Some(Crash { trouble: Trouble::EndlessLoop, line });
        }
    }

    fn is_counting(&mut self, turns: u64, (test, way): (&'p Code, Way)) -> bool {
        let (counter, bound) = counted_sides(test);
        let (at, bound) = (self.peek(counter), bound.map_or(0.0, |bound| self.peek(bound)));
        match way {
            Way::Up => (0.0..OUT_OF_REACH).contains(&(bound - at)) && at >= turns as f64 - 2.0,
            Way::Down => (0.0..OUT_OF_REACH).contains(&(at - bound)) && at > 1e3,
        }
    }

    /// For each test in the running function, how far it is from turning.
    fn gaps(&mut self, function: u32) -> Vec<f64> {
        let codes = self.program.function(function).body.tree.all();
        let gaps = codes.filter_map(|code| match &code.does {
            Does::Binary(operation, sides) if operation.compares() => {
                Some(self.peek(&sides[0]) - self.peek(&sides[1]))
            }
            Does::If(parts) | Does::Choose(parts) => Some(self.peek(&parts[0])),
            Does::Not(test) => Some(self.peek(test)),
            _ => None,
        });
        gaps.map(f64::abs).collect()
    }

    /// As calls that went too deep unwind: compares the deepest call of a function with its first.
    #[cold]
    pub(super) fn excuse_recursion(&mut self, function: u32, is_first: bool) {
        if !self.has_fault(Trouble::EndlessRecursion) {
            return;
        }
        if !self.deepest_gaps.contains_key(&function) {
            let gaps = self.gaps(function);
            self.deepest_gaps.insert(function, gaps);
        }
        let first = if is_first { self.gaps(function) } else { Vec::new() };
        let is_nearing = |(first, deepest): (&f64, &f64)| {
            first - deepest >= PROGRESS && *first < OUT_OF_REACH / 100.0
        };
        if first.iter().zip(&self.deepest_gaps[&function]).any(is_nearing)
            && let Some(fault) = &mut self.fault
        {
            fault.trouble = Trouble::TooMuchWork;
        }
    }
}
