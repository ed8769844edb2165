//! The short way through statements. It changes nothing until it is sure.

use super::{
    Machine,
    heap::Kind,
    small::{BOOL, I64, Leaf, OTHER, Small},
    value::{Flow, Place},
};
use crate::code::program::{Call, Code, Does, Shortcut, form::SourceLanguage};

impl<'p> Machine<'p> {
    /// `left = coin − f(…)`, which is most of any recursion: only the call goes the long way.
    #[inline(always)]
    fn assign_around_call(&mut self, parts: &'p [Code; 2], line: u32) -> Flow<()> {
        let [target, value] = parts;
        if let Does::Binary(operation, sides) = &value.does
            && let (Does::Call(call), Leaf::Local(_)) = (&sides[1].does, target.leaf)
            && let Some(left) = self.quickly(&sides[0])
        {
            self.carry_call(call, sides[1].line)?;
            let sum = left.combined(*operation, Small::of(&self.carried));
            if sum != OTHER && self.store_small(target, sum) {
                return Ok(());
            }
            self.line = value.line;
            let sum = self.operate(*operation, left.value(), self.carried)?;
            return self.place(target).and_then(|place| self.store(place, sum)).map(drop);
        }
        self.assign(parts, line).map(drop)
    }

    /// Python's `append` and `pop` at the end of a list. Says whether it has carried the result.
    #[inline(always)]
    pub(super) fn stack_quickly(&mut self, call: &Call) -> bool {
        let Does::Member(owner, _) = &call.callee.does else { return false };
        let list = self.quickly(owner).and_then(|owner| self.growing(owner));
        let Some(list) = list.filter(|&list| self.heap[list].is_plain()) else { return false };
        let result = match (call.shortcut, &call.args[..]) {
            (Shortcut::Push, [item]) => self.quickly(item).map(|item| {
                self.heap.size += 1;
                self.heap.unlogged(list).items.push(item.value());
                self.nothing()
            }),
            (Shortcut::Pop, []) => self.heap.unlogged(list).items.pop(),
            _ => None,
        };
        result.map(|result| self.carried = result).is_some()
    }

    /// Stores a small value where no conversion is called for, and says whether it did.
    #[inline(always)]
    fn store_small(&mut self, target: &Code, value: Small) -> bool {
        let place = match target.leaf {
            Leaf::Local(slot) => Place { object: self.frame, index: slot as i32 },
            _ => match self.small_place(target) {
                Some(place) => place,
                None => return false,
            },
        };
        let object = self.heap.unlogged(place.object);
        let Some(old) = object.items.get_mut(place.index as usize) else { return false };
        let fits = match self.language {
            SourceLanguage::Python => true,
            SourceLanguage::Javascript => {
                self.typed_arrays.is_empty() && object.kind != Kind::Array
            }
            _ => value.tag() <= I64 && Small::of(old).tag() == value.tag(),
        };
        if fits {
            value.write(old);
        }
        fits
    }

    /// Runs code whose value nobody wants.
    #[inline(always)]
    pub(super) fn run(&mut self, code: &'p Code) -> Flow<()> {
        if self.has_run_quickly(code) { Ok(()) } else { self.run_compound(code) }
    }

    #[inline(always)]
    fn has_run_quickly(&mut self, code: &Code) -> bool {
        match &code.does {
            Does::Assign(parts) => match self.quickly(&parts[1]) {
                Some(value) => self.store_small(&parts[0], value),
                None => false,
            },
            Does::Update { operation, parts, .. } => {
                let value = self.combine_quickly(*operation, parts);
                value != OTHER && self.store_small(&parts[0], value)
            }
            Does::Declare(slot, value) => {
                let Some(value) = self.quickly(value) else { return false };
                value.write(&mut self.heap.unlogged(self.frame).items[*slot as usize]);
                true
            }
            Does::Constant(_) => true,
            _ => false,
        }
    }

    #[inline(always)]
    pub(super) fn run_all(&mut self, steps: &'p [Code]) -> Flow<()> {
        for step in steps {
            self.run(step)?;
        }
        Ok(())
    }

    /// A branch and a last step go round again, which costs no call.
    pub(super) fn run_compound(&mut self, mut code: &'p Code) -> Flow<()> {
        loop {
            code = match &code.does {
                Does::Steps(steps) => {
                    let [others @ .., last] = &steps[..] else { return Ok(()) };
                    self.run_all(others)?;
                    last
                }
                Does::If(parts) => &parts[if self.test(&parts[0])? { 1 } else { 2 }],
                Does::Assign(parts) => return self.assign_around_call(parts, code.line),
                Does::Loop(parts) => return self.repeat(parts, code.line).map(drop),
                Does::Call(call) => return self.carry_call(call, code.line),
                Does::Leave(label, value) => return Err(self.leave(*label, value, code.line)),
                _ => return self.dispatch(code).map(drop),
            };
            if self.has_run_quickly(code) {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    pub(super) fn test(&mut self, code: &'p Code) -> Flow<bool> {
        match self.quickly(code) {
            Some(small) if small.tag() <= BOOL => Ok(small.n() != 0),
            _ => self.test_compound(code),
        }
    }

    fn test_compound(&mut self, code: &'p Code) -> Flow<bool> {
        match &code.does {
            Does::And(parts) => Ok(self.test(&parts[0])? && self.test(&parts[1])?),
            Does::Or(parts) => Ok(self.test(&parts[0])? || self.test(&parts[1])?),
            Does::Steps(steps) => {
                let [others @ .., last] = &steps[..] else { return Ok(false) };
                self.run_all(others)?;
                self.test(last)
            }
            _ => self.dispatch(code).and_then(|value| self.is_true(value)),
        }
    }
}
