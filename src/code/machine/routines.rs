//! What each instruction of a routine means, whatever its values are.

use super::{
    LONG_WAY, Machine,
    calls::{Arguments, Callee},
    fault::Stop,
    usual::Usual,
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{
    Code, Does,
    routine::{Action, Body, Called, Instruction, Invocation, Operand, Routine, Target},
};

impl<'p> Machine<'p> {
    #[inline(always)]
    pub(super) fn run_body(&mut self, body: &'p Body) -> Flow<()> {
        if self.follows_tree() { self.eval(&body.tree).map(drop) } else { self.perform(&body.flat) }
    }

    /// Leaves the routine's value, if it gives one, in `carried`.
    pub(super) fn perform(&mut self, routine: &'p Routine) -> Flow<()> {
        let mut at = 0;
        self.effort += routine.instructions.len() as u64;
        loop {
            at = self.sprint(routine, at);
            let Instruction { action, line, .. } = &routine.instructions[at];
            self.line = *line;
            let mut next = at + 1;
            let flow = match action {
                Action::Finish => return Ok(()),
                Action::Leave(label) => {
                    self.leaving = *label;
                    Err(Stop::Leave)
                }
                Action::Call(invocation) => self.call_from(routine, invocation),
                _ => self.follow(routine, at).map(|place| next = place),
            };
            flow.inspect_err(|_| self.leave_loops(routine, at))?;
            at = next;
        }
    }

    #[inline(always)]
    fn usual(&self, routine: &Routine, operand: Operand) -> Option<Usual> {
        Usual::of(routine.read(&self.heap[self.frame].items, operand)?)
    }

    fn operand(&mut self, routine: &Routine, operand: Operand) -> Flow {
        match routine.read(&self.heap[self.frame].items, operand) {
            Some(&value) if operand.0 >= routine.first_temporary => Ok(value),
            _ => self.load(Place::new(self.frame, operand.0.into())),
        }
    }

    #[inline(always)]
    fn call_from(&mut self, routine: &'p Routine, invocation: &'p Invocation) -> Flow<()> {
        self.nesting += invocation.nesting;
        let flow = match self.plain_callee(invocation) {
            Some(callee) => self.call_plainly(routine, callee, &invocation.args),
            None => self.invoke(routine, invocation).map(|value| self.carried = value),
        };
        self.nesting -= invocation.nesting;
        flow
    }

    /// A function in a variable that takes these arguments just as they are.
    #[inline(always)]
    fn plain_callee(&self, call: &Invocation) -> Option<(u32, Id)> {
        let Called::Named(Code { does: Does::Variable(variable), .. }) = call.callee else {
            return None;
        };
        let place = self.variable(variable);
        let Value::Closure(index, around) =
            *self.heap[place.object].items.get(place.index as usize)?
        else {
            return None;
        };
        let function = self.program.function(index);
        (function.is_plain && function.parameters.len() == call.args.len())
            .then_some((index, around))
    }

    /// The arguments go straight into the new frame.
    #[inline(always)]
    fn call_plainly(
        &mut self,
        routine: &Routine,
        (index, around): (u32, Id),
        args: &[Operand],
    ) -> Flow<()> {
        let frame = self.open_frame(index, around);
        for (slot, &arg) in args.iter().enumerate() {
            match self.usual(routine, arg) {
                Some(value) => value.write(&mut self.heap.unlogged(frame).items[slot]),
                None => self.heap.unlogged(frame).items[slot] = self.operand(routine, arg)?,
            }
        }
        self.run_frame(index, around, frame, None)
    }

    #[inline(always)]
    fn deliver(
        &mut self,
        Instruction { target, line, .. }: &Instruction,
        value: Value,
    ) -> Flow<()> {
        if target.is_assigned {
            self.line = *line;
            return self.store(Place::new(self.frame, target.slot.into()), value).map(drop);
        }
        *self.slot(*target) = value;
        self.note_loan(Place::new(self.frame, target.slot.into()), value);
        Ok(())
    }

    fn slot(&mut self, target: Target) -> &mut Value {
        &mut self.heap.unlogged(self.frame).items[target.slot as usize]
    }

    /// Follows one instruction, and gives the place of the next.
    #[inline(never)]
    fn follow(&mut self, routine: &'p Routine, at: usize) -> Flow<usize> {
        self.effort += LONG_WAY;
        let instruction = &routine.instructions[at];
        let [first, second] = instruction.operands;
        let both =
            |own: &mut Self| Ok((own.operand(routine, first)?, own.operand(routine, second)?));
        let onward = |jumps, to| Ok(if jumps { to } else { at + 1 });
        let value = match instruction.action {
            Action::Evaluate(ref code) => self.eval(code)?,
            Action::Receive => self.carried,
            Action::Carry => {
                return self
                    .operand(routine, first)
                    .map(|value| self.carried = value)
                    .map(|()| at + 1);
            }
            Action::Copy => self.operand(routine, first)?,
            Action::Load(variable) => self.load(self.variable(variable))?,
            Action::Operate(operation) => {
                both(self).and_then(|(a, b)| self.operate(operation, a, b))?
            }
            Action::Convert => both(self).and_then(|(like, value)| self.convert(like, value))?,
            Action::Item => both(self).and_then(|(container, key)| self.item(container, key))?,
            Action::Update(operation, counts) => {
                let (old, operand) = both(self)?;
                let place = Place::new(self.frame, first.0.into());
                return self.update_place(place, old, operation, operand, counts).map(|_| at + 1);
            }
            Action::SetItem(value) => {
                let (value, (container, key)) = (self.operand(routine, value)?, both(self)?);
                let place = self.written_item(container, key)?;
                return self.store(place, value).map(|_| at + 1);
            }
            Action::Branch(wanted, to) => {
                let test = self.operand(routine, first)?;
                return onward(self.is_true(test)? == wanted, to);
            }
            Action::Compare(operation, wanted, to) => {
                let test = both(self).and_then(|(a, b)| self.operate(operation, a, b))?;
                return onward(self.is_true(test)? == wanted, to);
            }
            Action::Begin(ref values, to) => {
                return self.begin_walk(values, instruction.line).map(|()| to);
            }
            Action::Next(to) => {
                self.effort += (at - to) as u64;
                return onward(self.walk_on(instruction.target.slot, instruction.line)?, to);
            }
            // The short way leaves a turn only when the run has no patience left.
            Action::Turn(_) => return self.spend(1).map(|()| at + 1),
            _ => unreachable!("the short way takes every jump, and `perform` the rest"),
        };
        self.deliver(instruction, value).map(|()| at + 1)
    }

    #[inline(never)]
    fn invoke(&mut self, routine: &'p Routine, invocation: &'p Invocation) -> Flow {
        self.effort += 2 * LONG_WAY;
        let line = self.line;
        let callee = match &invocation.callee {
            Called::Value(value) => Callee::Value(self.operand(routine, *value)?),
            Called::Named(code) => self.callee(code)?,
            Called::Method(owner, member) => {
                let owner = self.operand(routine, *owner)?;
                self.method_of(owner, member)?
            }
        };
        let mut args = Arguments::new();
        for &arg in &invocation.args {
            args.push(self.operand(routine, arg)?);
        }
        self.line = line;
        self.call_with(callee, &args)
    }

    #[inline(always)]
    fn leave_loops(&mut self, routine: &'p Routine, at: usize) {
        for around in routine.loops.iter().filter(|own| own.instructions.contains(&at)) {
            match &around.header {
                None => self.abandon_walk(around.line),
                Some((counter, header)) => {
                    let slots = &self.heap[self.frame].items[counter.slot as usize..];
                    let [turns, before] = [0, 1].map(|at| slots[at].to_int().unwrap_or(0) as u64);
                    let counting = header.as_ref().map(|(test, way)| (test, *way));
                    self.blame_loop(turns, before, counting, around.line);
                }
            }
        }
    }
}
