//! The short way through a routine: plain numbers, in variables and lists. At whatever is out of
//! the ordinary it stops, having changed nothing, and leaves that to the way that knows the languages.

use super::{
    MOST_VALUES, Machine,
    heap::{Kind, Object},
    usual::{self, Usual},
    value::{Id, Place, Value},
    walks::Walk,
};
use crate::code::program::{
    form::{Operation, SourceLanguage, Width},
    routine::{Instruction, Operand, Routine, Stride, Target},
};

impl Machine<'_> {
    /// Gives the place of the first instruction that it leaves.
    #[inline(never)]
    pub(super) fn sprint(&mut self, routine: &Routine, mut at: usize) -> usize {
        // Out of the heap, the variables can be held while a list is changed.
        let mut slots = std::mem::take(&mut self.heap.unlogged(self.frame).items);
        while let Some(next) = self.stride(routine, at, &mut slots) {
            at = next;
        }
        std::mem::swap(&mut self.heap.unlogged(self.frame).items, &mut slots);
        at
    }

    #[inline(always)]
    fn stride(&mut self, routine: &Routine, at: usize, slots: &mut [Value]) -> Option<usize> {
        let Instruction { stride, operands: [a, b], target, .. } = routine.instructions.get(at)?;
        let read = |operand: &Operand| routine.read(slots, *operand);
        let onward = |jumps, to: &usize| Some(if jumps { *to } else { at + 1 });
        match stride {
            Stride::None => return None,
            Stride::Copy => self.give(self.behind(read(a)?)?, target, slots)?,
            Stride::Load(variable) => {
                let place = self.variable(*variable);
                let value = self.heap[place.object].items.get(place.index as usize)?;
                self.give(self.behind(value)?, target, slots)?;
            }
            Stride::Add => {
                self.give(usual::operate(Operation::Add, read(a)?, read(b)?)?, target, slots)?
            }
            Stride::Subtract => {
                self.give(usual::operate(Operation::Subtract, read(a)?, read(b)?)?, target, slots)?
            }
            Stride::Multiply => {
                self.give(usual::operate(Operation::Multiply, read(a)?, read(b)?)?, target, slots)?
            }
            Stride::Remainder => {
                self.give(usual::operate(Operation::Remainder, read(a)?, read(b)?)?, target, slots)?
            }
            Stride::Convert => self.give(usual::convert(read(a)?, read(b)?)?, target, slots)?,
            Stride::Item => {
                let (list, index) = self.usual_place(read(a)?, read(b)?)?;
                self.give(Usual::of(self.heap[list].peek(index)?)?, target, slots)?;
            }
            Stride::SetItem(value) => {
                let value = Usual::of(read(value)?)?;
                let (list, index) = self.usual_place(read(a)?, read(b)?)?;
                let is_typed = self.language.is_typed();
                let list = self.heap.unlogged(list);
                let old = list.items.get_mut(index)?;
                // A typed array of JavaScript's converts, and a tuple is never changed.
                let is_open = list.kind == Kind::List || (is_typed && list.kind == Kind::Array);
                (is_open && value.replaces(old, is_typed)).then(|| value.write(old))?;
            }
            Stride::Carry => Usual::of(read(a)?)?.write(&mut self.carried),
            Stride::Receive => self.give(Usual::of(&self.carried)?, target, slots)?,
            Stride::Jump(to) => return Some(*to),
            Stride::Branch(wanted, to) => {
                return onward(self.usual_truth(read(a)?)? == *wanted, to);
            }
            Stride::Compare(jumps, to) => {
                return onward(usual::holds(*jumps, read(a)?, read(b)?)?, to);
            }
            Stride::BranchOnNull(wanted, to) => {
                let (value @ (Value::Int { .. } | Value::Null), Value::Null) = (read(a)?, read(b)?)
                else {
                    return None;
                };
                return onward(matches!(value, Value::Null) == *wanted, to);
            }
            Stride::Enter(to) => {
                *slots.get_mut(target.slot as usize + 1)? =
                    Value::int(self.spent() as i64, Width::I64);
                return self.give(Usual::int(0, Width::I64), target, slots).map(|()| *to);
            }
            Stride::Turn(length) => {
                let Value::Int { n: turns, .. } = slots.get_mut(target.slot as usize)? else {
                    return None;
                };
                self.has_patience().then(|| *turns += 1)?;
                self.work += 1;
                self.effort += *length as u64;
            }
            Stride::Next(to) => {
                self.next_quickly(slots.get_mut(target.slot as usize)?)?;
                self.work += 1;
                self.effort += (at - to) as u64;
                return Some(*to);
            }
            // A shortcut gives its own result, and so passes the `Receive` of its call.
            Stride::Max => {
                return self
                    .give(usual::extreme(read(a)?, read(b)?, true)?, target, slots)
                    .map(|()| at + 2);
            }
            Stride::Min => {
                return self
                    .give(usual::extreme(read(a)?, read(b)?, false)?, target, slots)
                    .map(|()| at + 2);
            }
            Stride::Negate => {
                return self.give(usual::negated(read(a)?)?, target, slots).map(|()| at + 2);
            }
            Stride::Length => {
                let length = self.heap[self.growing(read(a)?)?].len() as i64;
                return self
                    .give(Usual::int(length, Width::Unbounded), target, slots)
                    .map(|()| at + 2);
            }
            Stride::Push => {
                let (list, item) = (self.growing(read(a)?)?, Usual::of(read(b)?)?);
                (!target.is_assigned).then_some(())?;
                *slots.get_mut(target.slot as usize)? = Value::Null;
                self.heap.size += 1;
                let Object { items, changes, .. } = self.heap.unlogged(list);
                *changes += 1;
                items.push(Value::Null);
                item.write(items.last_mut()?);
                return Some(at + 2);
            }
            Stride::Pop => {
                let list = self.growing(read(a)?)?;
                self.give(Usual::of(self.heap[list].items.last()?)?, target, slots)?;
                let Object { items, changes, .. } = self.heap.unlogged(list);
                *changes += 1;
                items.pop();
                return Some(at + 2);
            }
        }
        Some(at + 1)
    }

    #[inline(always)]
    fn give(&self, value: Usual, target: &Target, slots: &mut [Value]) -> Option<()> {
        let old = slots.get_mut(target.slot as usize)?;
        let fits = !target.is_assigned || value.replaces(old, self.language.is_typed());
        fits.then(|| value.write(old))
    }

    #[inline(always)]
    fn has_patience(&self) -> bool {
        self.spent() < self.patience && self.heap.size <= MOST_VALUES
    }

    #[inline(always)]
    fn next_quickly(&mut self, slot: &mut Value) -> Option<()> {
        self.has_patience().then_some(())?;
        match self.walks.last_mut()? {
            Walk::Range(range) => *slot = Value::int(range.next()?, Width::Unbounded),
            Walk::List { list, index, changes, .. } => {
                let object = &self.heap[*list];
                let is_plain =
                    matches!(object.kind, Kind::List | Kind::Array) && object.changes == *changes;
                (is_plain && *index < object.len()).then_some(())?;
                *slot = Value::Alias(Place { object: *list, index: *index as i32 });
                *index += 1;
            }
        }
        Some(())
    }

    /// What a variable holds, or what it is another name for.
    #[inline(always)]
    fn behind(&self, variable: &Value) -> Option<Usual> {
        Usual::of(match variable {
            Value::Alias(place) => self.heap[place.object].items.get(place.index as usize)?,
            _ => variable,
        })
    }

    #[inline(always)]
    fn usual_place(&self, container: &Value, key: &Value) -> Option<(Id, usize)> {
        let (id, start) = match *container {
            Value::Object(id) => (id, 0),
            _ => self.start_of(container)?,
        };
        let list = self.heap.objects.get(id as usize)?;
        let index = match (*key, self.language) {
            (Value::Int { n, width: Width::Unbounded, .. }, _) => {
                if n < 0 {
                    n + list.len() as i64
                } else {
                    n
                }
            }
            (Value::Int { n, width, .. }, SourceLanguage::Java) => {
                (list.kind == Kind::Array && width != Width::I64).then_some(n)?
            }
            (Value::Float(number, _), SourceLanguage::Javascript) => usual::whole(number)?,
            (Value::Int { n, .. }, language) if language.is_c() => n.checked_add(start)?,
            _ => return None,
        };
        let is_list = matches!(list.kind, Kind::List | Kind::Deque | Kind::Tuple | Kind::Array);
        Some((id, usize::try_from(index).ok().filter(|_| is_list)?))
    }

    fn start_of(&self, container: &Value) -> Option<(Id, i64)> {
        let place = self.behind(container)?.value().to_place().ok()?;
        Some((place.object, place.index.into()))
    }

    #[inline(always)]
    fn usual_truth(&self, value: &Value) -> Option<bool> {
        match value {
            Value::Int { n, width, .. } => {
                (*width == Width::Bool || !self.is(SourceLanguage::Java)).then_some(*n != 0)
            }
            _ => self.growing(value).map(|list| !self.heap[list].items.is_empty()),
        }
    }

    /// The Python list or deque that a value is, if each of its items has memory of its own.
    #[inline(always)]
    fn growing(&self, value: &Value) -> Option<Id> {
        let id = value.to_object().ok().filter(|_| self.is(SourceLanguage::Python))?;
        let list = self.heap.objects.get(id as usize)?;
        (matches!(list.kind, Kind::List | Kind::Deque) && list.is_plain()).then_some(id)
    }
}
