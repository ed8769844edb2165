//! Running a function's body, in a frame of its own.

use super::{
    Machine,
    calls::CALL_NESTING,
    fault::{Stop, Trouble},
    heap::{Kind, Nature, Object},
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{
    Code, Does, Function,
    form::{
        Habit, Passing,
        SourceLanguage::{C, Java, Javascript, Python},
    },
};

impl<'p> Machine<'p> {
    pub fn open_scope(&mut self, kind: Kind, around: Value) -> Id {
        let count = kind.scope().map_or(0, |scope| self.program.scope(scope).size());
        self.heap.add(Object { fill: around, ..Object::new(kind, vec![Value::Unset(None); count]) })
    }

    /// The scope of a call, in the memory of one that has ended.
    #[inline(always)]
    pub(super) fn open_frame(&mut self, function: u32, around: Id) -> Id {
        let Some(id) = self.spare_frames.pop() else {
            return self.open_scope(Kind::Frame(function), Value::Object(around));
        };
        let frame = self.heap.unlogged(id);
        frame.kind = Kind::Frame(function);
        frame.fill = Value::Object(around);
        frame.items.clear();
        frame.items.resize(self.program.scope(function).size(), Value::Unset(None));
        id
    }

    pub(super) fn closure(&mut self, function: u32) -> Flow {
        let mut scope = self.frame;
        if self.program.function(function).habit == Some(Habit::Caches) {
            self.side_tables.remove(&(function, scope));
        }
        if self.program.function(function).habit == Some(Habit::Copies) {
            scope = self.copy(Value::Object(scope))?.to_object()?;
        }
        Ok(Value::Closure(function, scope))
    }

    pub fn enter(&mut self, index: u32, around: Id, args: &[Value]) -> Flow {
        let frame = self.open_frame(index, around);
        self.run_frame(index, around, frame, Some(args)).map(|()| self.carried)
    }

    /// Leaves the result in `carried`, where a `return` has put it. Without `args`, the frame has them already.
    #[inline(always)]
    pub(super) fn run_frame(
        &mut self,
        index: u32,
        around: Id,
        frame: Id,
        args: Option<&[Value]>,
    ) -> Flow<()> {
        self.spend(1)?;
        if self.barred == Some(index) {
            return Err(Stop::Exit);
        }
        if self.nesting > self.most_nesting {
            return Err(self.crash(Trouble::EndlessRecursion));
        }
        let function = self.program.function(index);
        let outer = std::mem::replace(&mut self.frame, frame);
        let usage = &mut self.usage[index as usize];
        usage.calls += 1;
        usage.depth += 1;
        usage.deepest = usage.deepest.max(usage.depth);
        self.nesting += CALL_NESTING;
        let mut flow = args.map_or(Ok(()), |args| self.bind(function, args));
        if flow.is_ok() {
            flow = self.carry_body(function, index, around);
        }
        self.nesting -= CALL_NESTING;
        if flow.is_err() {
            self.excuse_recursion(index, self.usage[index as usize].depth == 1);
        }
        self.usage[index as usize].depth -= 1;
        self.frame = outer;
        if !self.program.scope(index).encloses {
            self.spare_frames.push(frame);
        } else if flow.is_ok()
            && self.language.is_c()
            && matches!(self.carried, Value::Closure(_, seen) if seen == frame)
        {
            // It may refer to variables that are gone.
            return Err(self.unsupported("return [&]"));
        }
        flow
    }

    #[inline(always)]
    fn carry_body(&mut self, function: &'p Function, index: u32, around: Id) -> Flow<()> {
        if function.habit.is_some() || self.follows_tree() {
            return self.run_watched(index, around).map(|value| self.carried = value);
        }
        match self.perform(&function.body.flat) {
            Err(Stop::Leave) if function.returns.is_none() => Ok(()),
            ended => self.result(function, ended).map(|value| self.carried = value),
        }
    }

    #[inline(never)]
    fn bind(&mut self, function: &'p Function, args: &[Value]) -> Flow<()> {
        let slots = &self.program.scope(self.heap[self.frame].kind.scope().unwrap_or(0)).slots;
        let keywords = std::mem::take(&mut self.keywords);
        let mut named = 0;
        for (index, parameter) in function.parameters.iter().enumerate() {
            let keyword =
                keywords.iter().find(|(name, _)| *name == slots[index].name && index >= args.len());
            named += usize::from(keyword.is_some());
            let given = args
                .get(index)
                .or(keyword.map(|(_, value)| value))
                .copied()
                .filter(|arg| !matches!(arg, Value::Undefined) || !self.is(Javascript));
            let value = match (parameter.passing, given, &parameter.default) {
                (Passing::Rest, ..) => {
                    let kind = if self.is(Python) { Kind::Tuple } else { Kind::List };
                    self.make(kind, args.get(index..).unwrap_or_default().into())
                }
                (_, Some(given), _) => given,
                (.., Some(default)) => self.eval(default)?,
                _ if self.is(Javascript) => Value::Undefined,
                _ => return Err(self.wrong_arguments(function)),
            };
            let value = match (parameter.passing, &parameter.like) {
                // Java converts only numbers, whose types are constants.
                (Passing::Value, Some(like))
                    if !self.is(Java) || matches!(like.does, Does::Constant(_)) =>
                {
                    let (like, value) = (self.eval(like)?, self.resolved(value)?);
                    self.convert(like, value)?
                }
                (Passing::Reference, &Some(Code { does: Does::Constant(like), .. }))
                    if like.is_number() =>
                {
                    self.referent(like, value)?
                }
                _ => value,
            };
            self.heap.unlogged(self.frame).items[index] = value;
            if parameter.passing == Passing::Reference {
                self.note_loan(Place::new(self.frame, index as i64), value);
                self.withdraw_offer(value);
            }
        }
        let has_extra =
            named < keywords.len() || !function.takes(args.len().max(function.required()));
        if has_extra && !self.is(Javascript) { Err(self.wrong_arguments(function)) } else { Ok(()) }
    }

    #[cold]
    fn wrong_arguments(&mut self, function: &Function) -> Stop {
        // What takes any number of arguments may take any named ones too, as `**kwargs`.
        let is_certain = self.is(Python) && !function.takes(usize::MAX);
        if is_certain { self.throw("TypeError") } else { self.unsupported(&function.name) }
    }

    pub(super) fn run_function(&mut self, function: &'p Function) -> Flow {
        let ended = self.run_body(&function.body);
        self.result(function, ended)
    }

    /// What a call gives, by how its body ended.
    #[inline(never)]
    fn result(&mut self, function: &'p Function, ended: Flow<()>) -> Flow {
        let value = match ended {
            Err(Stop::Leave) => self.carried,
            Err(stop) => return Err(stop),
            Ok(()) if function.returns.is_none() || function.name == "main" => {
                return Ok(self.nothing());
            }
            // C lets a function end without a value, for a caller that uses none.
            Ok(()) if self.is(C) => return Ok(Value::Unset(None)),
            Ok(()) => {
                self.line = function.line;
                return Err(self.crash(Trouble::NoReturn));
            }
        };
        let Some(returns) = &function.returns else { return Ok(value) };
        let line = self.line;
        let like = self.eval(returns)?;
        self.line = line;
        let value = self.convert(like, value)?;
        if matches!(value, Value::Pointer(place) if self.is_local_array(place.object)) {
            return Err(self.undefined("return"));
        }
        Ok(value)
    }

    fn is_local_array(&self, array: Id) -> bool {
        let is_it = |item: &Value| item.to_object() == Ok(array);
        let Object { kind, nature, .. } = self.heap[array];
        let scope = self.heap[self.frame].kind.scope().map(|scope| self.program.scope(scope));
        let variables =
            self.heap[self.frame].items.iter().take(scope.map_or(0, |scope| scope.slots.len()));
        let is_static = self.heap[0].items.iter().any(is_it);
        kind == Kind::Array
            && nature != Nature::Allocated
            && !is_static
            && variables.into_iter().any(is_it)
    }

    /// A call that follows the tree, or that a cache has to know of.
    #[inline(never)]
    fn run_watched(&mut self, index: u32, around: Id) -> Flow {
        let function = self.program.function(index);
        self.note_call(index)?;
        let flow = if function.habit == Some(Habit::Caches) {
            self.run_cached(function, (index, around))
        } else {
            self.run_function(function)
        };
        self.note_return(index, flow)
    }
}
