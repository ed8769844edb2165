//! Steps, branches and loops.

use super::{
    Machine,
    fault::{Crash, Trouble},
    value::{Flow, Value},
};
use crate::code::program::{Code, Does, form::Operation};

impl<'p> Machine<'p> {
    #[inline(never)]
    pub(super) fn steps(&mut self, steps: &'p [Code]) -> Flow {
        let Some((last, others)) = steps.split_last() else { return Ok(Value::Undefined) };
        for step in others {
            self.eval(step)?;
        }
        self.eval(last)
    }

    #[inline(never)]
    pub(super) fn choose(&mut self, [test, then, otherwise]: &'p [Code; 3]) -> Flow {
        let (taken, other) = if self.test(test)? { (then, otherwise) } else { (otherwise, then) };
        let value = self.eval(taken)?;
        if value.is_number() { self.widen(value, other) } else { Ok(value) }
    }

    #[inline(never)]
    pub(super) fn repeat(&mut self, [test, body, step]: &'p [Code; 3], line: u32) -> Flow {
        let mut turns = 0;
        let mut run = || {
            while self.test(test)? {
                turns += 1;
                self.spend(1)?;
                self.eval(body)?;
                self.eval(step)?;
            }
            Ok(Value::Undefined)
        };
        run().inspect_err(|_| self.blame_loop(turns, Some([test, step]), line))
    }

    /// When patience runs out, a loop that has turned very often is endless, unless it is
    /// counting towards a bound that it will soon reach.
    #[cold]
    pub(super) fn blame_loop(&mut self, turns: u64, header: Option<[&'p Code; 2]>, line: u32) {
        let is_spent =
            self.fault.as_ref().is_some_and(|fault| fault.trouble == Trouble::TooMuchWork);
        if is_spent
            && turns > self.work / 400
            && !header.is_some_and(|header| self.is_counting(turns, header))
        {
            self.fault = Some(Crash { trouble: Trouble::EndlessLoop, line });
        }
    }

    fn is_counting(&mut self, turns: u64, [test, step]: [&'p Code; 2]) -> bool {
        let (Does::Binary(comparison, sides), Does::Update { operation, parts, .. }) =
            (&test.does, &step.does)
        else {
            return false;
        };
        let (Does::Variable(tested), Does::Variable(counter)) = (&sides[0].does, &parts[0].does)
        else {
            return false;
        };
        let fault = self.fault.clone();
        let [at, bound] = [0, 1].map(|side| self.eval(&sides[side]).and_then(Value::to_float));
        self.fault = fault;
        let (Ok(at), Ok(bound)) = (at, bound) else { return false };
        let is_near = (bound - at).abs() < 1e8;
        tested == counter
            && is_near
            && match (comparison, operation) {
                (Operation::Less | Operation::AtMost, Operation::Add) => at >= turns as f64 - 2.0,
                (Operation::Greater | Operation::AtLeast, Operation::Subtract) => at > 1e3,
                _ => false,
            }
    }
}
