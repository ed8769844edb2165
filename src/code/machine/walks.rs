//! Loops over a list or a range.

use super::{
    Machine,
    heap::Kind,
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{Code, Does, Shortcut};

/// What is left of Python's `range`.
pub(crate) struct Counting {
    next: i64,
    end: i64,
    step: i64,
}

impl Iterator for Counting {
    type Item = i64;

    #[inline(always)]
    fn next(&mut self) -> Option<i64> {
        let n = self.next;
        let goes_on = if self.step > 0 { n < self.end } else { n > self.end };
        goes_on.then(|| self.next = n.saturating_add(self.step)).map(|()| n)
    }
}

/// How far a loop has come.
pub(super) enum Walk {
    Range(Counting),
    List { list: Id, index: usize, first_length: usize, changes: u32 },
}

impl<'p> Machine<'p> {
    #[inline(never)]
    pub(super) fn each(&mut self, slot: u32, [values, body]: &'p [Code; 2], line: u32) -> Flow {
        self.begin_walk(values, line)?;
        let mut run = || {
            while self.walk_on(slot, line)? {
                self.eval(body)?;
            }
            Ok(Value::Undefined)
        };
        run().inspect_err(|_| self.abandon_walk(line))
    }

    /// A loop over Python's `range` makes no list.
    pub(super) fn begin_walk(&mut self, values: &'p Code, line: u32) -> Flow<()> {
        let walk = match &values.does {
            Does::Call(call) if call.shortcut == Shortcut::Range && call.is_plain => {
                let args = self.arguments(&call.args, &[], false)?;
                self.line = values.line;
                Walk::Range(self.range(&args).map_err(|stop| self.named(stop, "range"))?)
            }
            _ => {
                let values = self.eval(values)?;
                self.withdraw_offer(values);
                self.line = line;
                let list = self.iterable(values).map_err(|stop| self.named(stop, "for"))?;
                Walk::List {
                    list,
                    index: 0,
                    first_length: self.heap[list].len(),
                    changes: self.heap[list].changes,
                }
            }
        };
        self.walks.push(walk);
        Ok(())
    }

    /// Puts the innermost walk's next item in a slot, or else ends the walk and says so.
    pub(super) fn walk_on(&mut self, slot: u32, line: u32) -> Flow<bool> {
        self.line = line;
        let Some(item) = self.next_item().map_err(|stop| self.named(stop, "for"))? else {
            self.walks.pop();
            return Ok(false);
        };
        self.heap.unlogged(self.frame).items[slot as usize] = item;
        self.line = line;
        self.spend(1).map(|()| true)
    }

    fn next_item(&mut self) -> Flow<Option<Value>> {
        match self.walks.last_mut().expect("a walk has begun") {
            Walk::Range(range) => Ok(range.next().map(|n| self.number(n))),
            &mut Walk::List { list, .. } if self.heap[list].kind == Kind::Iterator => {
                self.advance(list, false)
            }
            &mut Walk::List { list, ref mut index, changes, .. } => {
                let place = Place::new(list, *index as i64);
                *index += 1;
                // Only the lists of Python and JavaScript may gain and lose items meanwhile.
                let is_strict = self.language.is_typed() || self.heap[list].kind == Kind::Deque;
                if is_strict && self.heap[list].changes != changes {
                    return Err(self.unsupported("for"));
                }
                Ok(self.heap[list].get(place.index).map(|_| Value::Alias(place)))
            }
        }
    }

    /// A loop is endless if it keeps adding to its own list.
    pub(super) fn abandon_walk(&mut self, line: u32) {
        if let Some(Walk::List { list, first_length, .. }) = self.walks.pop() {
            self.blame_loop(
                self.heap[list].len().saturating_sub(first_length) as u64,
                0,
                None,
                line,
            );
        }
    }

    pub fn range(&mut self, args: &[Value]) -> Flow<Counting> {
        if !(1..=3).contains(&args.len()) {
            return Err(self.throw("TypeError"));
        }
        let mut bounds = [0, 0, 1];
        let given = if args.len() == 1 { &mut bounds[1..] } else { &mut bounds };
        for (bound, arg) in given.iter_mut().zip(args) {
            let Value::Int { n, .. } = *arg else { return Err(self.throw("TypeError")) };
            *bound = n;
        }
        let [next, end, step] = bounds;
        if step == 0 { Err(self.throw("ValueError")) } else { Ok(Counting { next, end, step }) }
    }
}
