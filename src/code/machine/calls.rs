//! Calling functions, methods, classes and the library.

use super::{
    Machine,
    fault::{Crash, Stop, Trouble},
    heap::{Kind, Object},
    value::{Flow, Id, Place, Value},
};
use crate::code::{
    library::{Args, Native},
    program::{
        Binding, Call, Code, Does, Function, Role,
        form::{
            Habit, Passing,
            SourceLanguage::{C, Cpp, Java, Javascript, Python},
        },
    },
};
use smallvec::SmallVec;

pub(super) type Arguments = SmallVec<[Value; 4]>;

/// The nesting of a call itself, beside that of the expression which it stands in.
const CALL_NESTING: u32 = 3;

/// What a call's callee turns out to be.
enum Callee<'p> {
    Overloads(&'p [u32], Id, Option<&'static Native>),
    Method(&'static Native, Value),
    Value(Value),
}

impl<'p> Machine<'p> {
    #[inline(never)]
    pub(super) fn call(&mut self, call: &'p Call, line: u32) -> Flow {
        self.nesting += call.nesting;
        let flow = match call.callee.does {
            Does::Constant(Value::Native(native)) => self.call_native(native, None, call, line),
            _ => match self.plain_callee(call) {
                Some((function, around)) => self.call_plainly(function, around, call, line),
                None => self.call_other(call, line),
            },
        };
        self.nesting -= call.nesting;
        flow
    }

    #[inline(never)]
    fn call_native(
        &mut self,
        native: &Native,
        owner: Option<Value>,
        call: &'p Call,
        line: u32,
    ) -> Flow {
        let mut args = self.arguments(&call.args, &[])?;
        if let Some(owner) = owner {
            args.insert(0, owner);
        }
        self.line = line;
        self.run_native(native, &args)
    }

    /// A function in a variable that takes these arguments just as they are.
    #[inline(always)]
    fn plain_callee(&self, call: &Call) -> Option<(u32, Id)> {
        let Does::Variable(variable) = call.callee.does else { return None };
        let place = self.variable(variable);
        let Value::Closure(index, around) =
            *self.heap[place.object].items.get(place.index as usize)?
        else {
            return None;
        };
        let function = self.program.function(index);
        (call.is_plain && function.is_plain && function.parameters.len() == call.args.len())
            .then_some((index, around))
    }

    /// The arguments go straight into the new frame.
    #[inline(always)]
    fn call_plainly(&mut self, index: u32, around: Id, call: &'p Call, line: u32) -> Flow {
        let frame = self.open_scope(Kind::Frame(index), Value::Object(around));
        for (slot, arg) in call.args.iter().enumerate() {
            match self.quickly(arg) {
                Some(small) => small.write(&mut self.heap.unlogged(frame).items[slot]),
                None => self.heap.unlogged(frame).items[slot] = self.dispatch(arg)?,
            }
        }
        self.line = line;
        self.run_frame(index, around, frame, None)
    }

    #[inline(never)]
    fn call_other(&mut self, call: &'p Call, line: u32) -> Flow {
        let callee = self.callee(&call.callee)?;
        let single;
        let (functions, scope, library) = match callee {
            Callee::Method(native, owner) => {
                return self.call_native(native, Some(owner), call, line);
            }
            Callee::Overloads(functions, scope, library) => (functions, scope, library),
            Callee::Value(Value::Closure(function, scope)) => {
                single = [function];
                (&single[..], scope, None)
            }
            Callee::Value(callee) => {
                let args = self.arguments(&call.args, self.called_through(callee))?;
                self.line = line;
                return self.apply(callee, &args);
            }
        };
        let args = self.arguments(&call.args, functions)?;
        self.line = line;
        match (functions, library) {
            (&[only], None) => self.enter(only, scope, &args),
            _ => self.enter_best(functions, scope, library, args),
        }
    }

    fn callee(&mut self, code: &'p Code) -> Flow<Callee<'p>> {
        let overloads = |name: u32| &self.program.overloads[name as usize][..];
        let (owner, member) = match &code.does {
            Does::Overloads { hops, name, library } => {
                return Ok(Callee::Overloads(overloads(*name), self.scope_out(*hops), *library));
            }
            Does::Member(owner, member) => (owner, member),
            _ => return self.eval(code).map(Callee::Value),
        };
        let program = self.program;
        let mut owner = self.eval(owner)?;
        self.line = code.line;
        if let Ok(id) = owner.to_object() {
            if let Some((holder, name)) = self.find_methods(id, &member.name) {
                return Ok(Callee::Overloads(&program.overloads[name as usize], holder, None));
            }
            if self.find_member(id, &member.name).is_some() {
                return self.member(owner, member).map(Callee::Value);
            }
            // A class that extends one of the library's keeps that part of itself as a member.
            if let Some((holder, Binding::Slot(slot))) = self.find_member(id, "super") {
                owner = self.load(Place::new(holder, slot.into()))?;
            }
        }
        let is_own = match self.kind(owner) {
            Some(Kind::Record) => !["hasOwnProperty", "toString"].contains(&&*member.name),
            kind => kind.and_then(Kind::scope).is_some() || owner.is_nothing(),
        };
        match member.library {
            Some(native) if !is_own => Ok(Callee::Method(native, owner)),
            _ => self.member(owner, member).map(Callee::Value),
        }
    }

    /// An argument that any of `functions` takes by reference is given as an alias.
    #[inline]
    pub(super) fn arguments(&mut self, codes: &'p [Code], functions: &[u32]) -> Flow<Arguments> {
        let mut args = Arguments::new();
        let mut keywords = Vec::new();
        for (index, code) in codes.iter().enumerate() {
            let refers = |&function: &u32| {
                let parameter = self.program.function(function).parameters.get(index);
                parameter.is_some_and(|parameter| parameter.passing == Passing::Reference)
            };
            match &code.does {
                Does::Spread(values) => {
                    let values = self.eval(values)?;
                    args.extend(self.elements(values).map_err(|stop| self.named(stop, "..."))?);
                }
                Does::Keyword(name, value) => keywords.push((&**name, self.eval(value)?)),
                _ if self.is(Cpp) && functions.iter().any(refers) => {
                    args.push(Value::Alias(self.refer(code)?));
                }
                _ => args.push(self.eval(code)?),
            }
        }
        if !keywords.is_empty() {
            self.keywords = keywords;
        }
        Ok(args)
    }

    pub fn keyword(&mut self, name: &str) -> Option<Value> {
        let index = self.keywords.iter().position(|(own, _)| *own == name)?;
        Some(self.keywords.remove(index).1)
    }

    #[inline]
    fn run_native(&mut self, native: &Native, args: &[Value]) -> Flow {
        let is_owned = native.owners.is_empty()
            || self.kind(Args(args)[0]).is_some_and(|kind| native.owners.contains(&kind));
        let flow = if args.len() <= native.most && is_owned {
            (native.run)(self, Args(args))
        } else {
            Err(Stop::Unfit)
        };
        match flow {
            Ok(_) if !self.keywords.is_empty() => Err(self.unfit_call(Stop::Unfit, native, args)),
            Err(stop) => Err(self.unfit_call(stop, native, args)),
            flow => flow,
        }
    }

    #[cold]
    fn unfit_call(&mut self, stop: Stop, native: &Native, args: &[Value]) -> Stop {
        let keywords: String =
            self.keywords.drain(..).map(|(name, _)| format!(", {name}=")).collect();
        if stop == Stop::Unfit
            && args.iter().any(|arg| matches!(arg, Value::Null))
            && native.is_template(&[])
        {
            return self.crash(Trouble::Null);
        }
        self.named(stop, &format!("{}(…{keywords})", native.name().trim_start_matches('$')))
    }

    /// Calls anything that can be called.
    pub fn apply(&mut self, callee: Value, args: &[Value]) -> Flow {
        self.nesting += 2 * CALL_NESTING;
        let flow = match (callee, self.kind(callee)) {
            _ if self.nesting > self.most_nesting => Err(self.crash(Trouble::EndlessRecursion)),
            (Value::Closure(function, scope), _) => self.enter(function, scope, args),
            // JavaScript hands a callback more than it may want.
            (Value::Native(native), _) if self.is(Javascript) => {
                self.run_native(native, &args[..args.len().min(native.most)])
            }
            (Value::Native(native), _) => self.run_native(native, args),
            (Value::Object(class), Some(Kind::Class(_))) => self.construct(class, args),
            (Value::Object(bound), Some(Kind::Bound)) => {
                let all = [&self.heap[bound].items, args].concat();
                self.apply(all[0], &all[1..])
            }
            (Value::Object(object), Some(Kind::Instance(_))) if self.is(Cpp) => {
                match self.method(object, "operator ( )") {
                    Some(method) => self.apply(method, args),
                    None => Err(self.unsupported("operator()")),
                }
            }
            _ if callee.is_nothing() => Err(self.crash(Trouble::Null)),
            _ => Err(self.unsupported("(…)")),
        };
        self.nesting -= 2 * CALL_NESTING;
        flow
    }

    pub fn resolved(&mut self, arg: Value) -> Flow {
        if let Value::Alias(place) = arg { self.load(place) } else { Ok(arg) }
    }

    /// The overload whose parameters fit best. The library's is a template, and fits any one type.
    #[inline(never)]
    fn enter_best(
        &mut self,
        functions: &[u32],
        scope: Id,
        library: Option<&Native>,
        args: Arguments,
    ) -> Flow {
        let mut ranked = Vec::new();
        for &index in functions {
            let function = self.program.function(index);
            if function.takes(args.len()) {
                ranked.extend(self.misfit(function, &args).map(|misfit| (misfit, index)));
            }
        }
        ranked.sort_unstable();
        let values = |machine: &mut Self| -> Flow<Arguments> {
            args.iter().map(|&arg| machine.resolved(arg)).collect()
        };
        match (&ranked[..], library) {
            ([], Some(native)) => values(self).and_then(|args| self.run_native(native, &args)),
            ([(misfit, _), ..], Some(native))
                if *misfit > 0 && native.is_template(&values(self)?) =>
            {
                values(self).and_then(|args| self.run_native(native, &args))
            }
            ([(best, _), (next, _), ..], _) if best == next => Err(self.unsupported("overload")),
            ([(_, function), ..], _) => self.enter(*function, scope, &args),
            ([], None) => Err(self.unsupported("overload")),
        }
    }

    #[inline]
    pub fn open_scope(&mut self, kind: Kind, around: Value) -> Id {
        let count = kind.scope().map_or(0, |scope| self.program.scope(scope).slots.len());
        let spare = if matches!(kind, Kind::Frame(_)) { self.spare_frames.pop() } else { None };
        let id =
            spare.unwrap_or_else(|| self.heap.add(Object::new(kind, Vec::with_capacity(count))));
        self.heap.size += if spare.is_none() { count } else { 0 };
        let object = self.heap.unlogged(id);
        (object.kind, object.fill) = (kind, around);
        object.items.clear();
        object.items.resize(count, Value::Unset(None));
        id
    }

    /// Makes a scope, and runs the declarations that fill it.
    fn populate(&mut self, kind: Kind, around: Value, body: &'p Code) -> Flow<Id> {
        let scope = self.open_scope(kind, around);
        let outer = std::mem::replace(&mut self.frame, scope);
        let flow = self.eval(body);
        self.frame = outer;
        flow.map(|_| scope)
    }

    /// Runs what stands outside any function. Where that only leads up to `entry`, the author's
    /// own tests of it are left out, and so is whatever else cannot be run.
    pub fn start(&mut self, entry: Option<u32>) -> Flow<Id> {
        let Role::Program(body) = &self.program.scope(0).role else { return Err(Stop::Unfit) };
        let steps =
            if let Does::Steps(steps) = &body.does { steps } else { std::slice::from_ref(body) };
        self.frame = self.open_scope(Kind::Frame(0), Value::Null);
        self.barred = entry;
        let mut is_testing = false;
        for step in steps {
            let Err(stop) = self.eval(step) else { continue };
            is_testing |= stop == Stop::Exit;
            let is_unsupported =
                |fault: &Crash| matches!(fault.trouble, Trouble::Unsupported { .. });
            if entry.is_none() || !(is_testing || self.fault.as_ref().is_some_and(is_unsupported)) {
                return Err(stop);
            }
            let fault = self.fault.take().filter(is_unsupported);
            self.skipped = self.skipped.take().or(fault);
            is_testing = true;
        }
        self.barred = None;
        Ok(self.frame)
    }

    pub(super) fn define_class(&mut self, class: u32) -> Flow {
        let Role::Class(shared, _) = &self.program.scope(class).role else {
            return Err(Stop::Unfit);
        };
        self.populate(Kind::Class(class), Value::Object(self.frame), shared).map(Value::Object)
    }

    fn instance_scope(&self, class: Value) -> Option<u32> {
        match self.program.scope(self.kind(class)?.scope()?).role {
            Role::Class(_, instance) => Some(instance),
            _ => None,
        }
    }

    pub(super) fn constructors(&self, class: Value) -> &'p [u32] {
        let scope = self.instance_scope(class).map(|instance| self.program.scope(instance));
        match scope.and_then(|scope| scope.member("constructor")) {
            Some(Binding::Functions(name)) => &self.program.overloads[name as usize],
            _ => &[],
        }
    }

    /// The functions that a call of a class, or of an object with `operator()`, may come to.
    fn called_through(&self, callee: Value) -> &'p [u32] {
        match callee.to_object().ok().and_then(|object| self.find_methods(object, "operator ( )")) {
            Some((_, name)) => &self.program.overloads[name as usize],
            None => self.constructors(callee),
        }
    }

    /// An instance whose members have their first values, before any constructor has run.
    pub fn instance(&mut self, class: Value) -> Flow<Id> {
        let scope = self.instance_scope(class).ok_or(Stop::Unfit)?;
        let Role::Instance(members) = &self.program.scope(scope).role else {
            return Err(Stop::Unfit);
        };
        if self.nesting > self.most_nesting {
            return Err(self.crash(Trouble::EndlessRecursion));
        }
        self.spend(1)?;
        self.populate(Kind::Instance(scope), class, members)
    }

    pub fn construct(&mut self, class: Id, args: &[Value]) -> Flow {
        let keywords = std::mem::take(&mut self.keywords);
        self.nesting += 4 * CALL_NESTING;
        let flow = self.run_constructor(class, args, keywords);
        self.nesting -= 4 * CALL_NESTING;
        flow
    }

    fn run_constructor(
        &mut self,
        class: Id,
        args: &[Value],
        keywords: Vec<(&'p str, Value)>,
    ) -> Flow {
        let instance = self.instance(Value::Object(class))?;
        self.keywords = keywords;
        match self.constructors(Value::Object(class)) {
            [] => {
                for (slot, &arg) in (0..).zip(args) {
                    self.store(Place::new(instance, slot), arg)?;
                }
            }
            &[only] => drop(self.enter(only, instance, args)?),
            several => drop(self.enter_best(several, instance, None, args.into())?),
        }
        Ok(Value::Object(instance))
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
        let frame = self.open_scope(Kind::Frame(index), Value::Object(around));
        self.run_frame(index, around, frame, Some(args))
    }

    /// Without `args`, the frame has them already.
    #[inline(always)]
    fn run_frame(&mut self, index: u32, around: Id, frame: Id, args: Option<&[Value]>) -> Flow {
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
        let flow = args.map_or(Ok(()), |args| self.bind(function, args)).and_then(|()| {
            if function.habit.is_none() && self.recorder.is_none() {
                self.run_body(function)
            } else {
                self.run_watched(index, around)
            }
        });
        self.nesting -= CALL_NESTING;
        self.usage[index as usize].depth -= 1;
        self.frame = outer;
        if !self.program.scope(index).encloses {
            self.spare_frames.push(frame);
        }
        flow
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
                _ => value,
            };
            self.heap.unlogged(self.frame).items[index] = value;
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

    #[inline(always)]
    fn run_body(&mut self, function: &'p Function) -> Flow {
        let value = match self.run(&function.body) {
            Err(Stop::Leave(_)) => self.carried,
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
        self.convert(like, value)
    }

    /// A call that a cache or a recording has to know of.
    #[inline(never)]
    fn run_watched(&mut self, index: u32, around: Id) -> Flow {
        let function = self.program.function(index);
        self.note_call(index)?;
        let flow = if function.habit == Some(Habit::Caches) {
            self.run_cached(function, (index, around))
        } else {
            self.run_body(function)
        };
        self.note_return(index, flow)
    }

    fn run_cached(&mut self, function: &'p Function, owner: (u32, Id)) -> Flow {
        let cache = self.side_table(owner, Kind::Map);
        self.note_cache(cache, &function.name);
        let args = self.heap[self.frame].items[..function.parameters.len()].to_vec();
        let key = self.make(Kind::Tuple, args);
        if let Some(place) = self.find_key(cache, key)? {
            self.line = function.line;
            return self.load(place);
        }
        let value = self.run_body(function)?;
        self.put(cache, key, value)?;
        Ok(value)
    }

    pub fn clear_cache(&mut self, function: Value) -> Flow {
        let Value::Closure(index, around) = function else { return Err(Stop::Unfit) };
        self.side_tables.remove(&(index, around));
        Ok(Value::Null)
    }
}
