//! Steps, branches, loops and handlers.

use super::{
    Machine,
    fault::{Crash, Stop, Trouble},
    heap::Kind,
    value::{Flow, Place, Value},
};
use crate::code::program::{Code, Does, Shortcut, form::Operation};

impl<'p> Machine<'p> {
    #[inline(never)]
    pub(super) fn steps(&mut self, steps: &'p [Code]) -> Flow {
        let Some((last, others)) = steps.split_last() else { return Ok(Value::Undefined) };
        self.run_all(others)?;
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
                self.run(body)?;
                self.run(step)?;
            }
            Ok(Value::Undefined)
        };
        run().inspect_err(|_| self.blame_loop(turns, test, step, line))
    }

    /// When patience runs out, a loop that has turned very often is endless, unless it is
    /// counting towards a bound that it will soon reach.
    #[cold]
    fn blame_loop(&mut self, turns: u64, test: &'p Code, step: &'p Code, line: u32) {
        let is_spent =
            self.fault.as_ref().is_some_and(|fault| fault.trouble == Trouble::TooMuchWork);
        if is_spent && turns > self.work / 400 && !self.is_counting(turns, test, step) {
            self.fault = Some(Crash { trouble: Trouble::EndlessLoop, line });
        }
    }

    fn is_counting(&mut self, turns: u64, test: &'p Code, step: &'p Code) -> bool {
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

    #[inline(always)]
    fn turn(&mut self, slot: u32, item: Value, body: &'p Code, line: u32) -> Flow<()> {
        self.heap.unlogged(self.frame).items[slot as usize] = item;
        self.line = line;
        self.spend(1)?;
        self.run_compound(body)
    }

    #[inline(never)]
    pub(super) fn each(&mut self, slot: u32, [values, body]: &'p [Code; 2], line: u32) -> Flow {
        if let Some(range) = self.counted(values)? {
            for n in range {
                self.turn(slot, self.number(n), body, line)?;
            }
            return Ok(Value::Undefined);
        }
        let values = self.eval(values)?;
        self.line = line;
        let list = self.iterable(values).map_err(|stop| self.named(stop, "for"))?;
        let first_length = self.heap[list].len();
        let mut index = 0;
        let is_iterator = self.heap[list].kind == Kind::Iterator;
        while is_iterator || index < self.heap[list].len() {
            let item = if is_iterator {
                let next = self.advance(list, false).map_err(|stop| self.named(stop, "for"))?;
                let Some(item) = next else { break };
                item
            } else {
                index += 1;
                Value::Alias(Place::new(list, index as i64 - 1))
            };
            let added = self.heap[list].len().saturating_sub(first_length) as u64;
            self.turn(slot, item, body, line)
                .inspect_err(|_| self.blame_loop(added, body, body, line))?;
            // The loop is over a copy of the keys, which would not show the change.
            if self.kind(values).is_some_and(Kind::has_keys) && self.len(values)? != first_length {
                self.line = line;
                return Err(self.unsupported("for"));
            }
        }
        Ok(Value::Undefined)
    }

    /// A loop over Python's `range` makes no list.
    fn counted(&mut self, values: &'p Code) -> Flow<Option<impl Iterator<Item = i64> + use<>>> {
        let Does::Call(call) = &values.does else { return Ok(None) };
        if call.shortcut != Shortcut::Range {
            return Ok(None);
        }
        let args = self.arguments(&call.args, &[])?;
        self.line = values.line;
        self.range(&args).map(Some).map_err(|stop| self.named(stop, "range"))
    }

    pub fn range(&mut self, args: &[Value]) -> Flow<impl Iterator<Item = i64> + use<>> {
        if !(1..=3).contains(&args.len()) {
            return Err(self.throw("TypeError"));
        }
        let mut bounds = [0, 0, 1];
        let given = if args.len() == 1 { &mut bounds[1..] } else { &mut bounds };
        for (bound, arg) in given.iter_mut().zip(args) {
            let Value::Int { n, .. } = *arg else { return Err(self.throw("TypeError")) };
            *bound = n;
        }
        let [start, end, step] = bounds;
        if step == 0 {
            return Err(self.throw("ValueError"));
        }
        let all = std::iter::successors(Some(start), move |n| n.checked_add(step));
        Ok(all.take_while(move |&n| if step > 0 { n < end } else { n > end }))
    }

    pub(super) fn attempt(&mut self, names: &[String], [body, handler]: &'p [Code; 2]) -> Flow {
        let flow = self.eval(body);
        let (Err(Stop::Fault), Some(Crash { trouble, .. })) = (&flow, &self.fault) else {
            return flow;
        };
        let catches: Vec<_> = names.iter().map(|name| trouble.is_caught_by(name)).collect();
        // Python and JavaScript can catch a full stack, at a depth that is not this machine's.
        let may_catch = |name: &String| !matches!(&**name, "KeyError" | "IndexError");
        if *trouble == Trouble::EndlessRecursion
            && !self.language.is_typed()
            && names.iter().any(may_catch)
        {
            return Err(self.unsupported("try"));
        }
        if catches.contains(&Some(true)) {
            self.fault = None;
            self.eval(handler)
        } else if catches.contains(&None) {
            Err(self.unsupported(&format!("catch {}", names.join(", "))))
        } else {
            flow
        }
    }
}
