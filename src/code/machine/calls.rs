//! Finding what a call calls, and working out its arguments.

use super::{
    Machine,
    fault::{Stop, Trouble},
    heap::Kind,
    value::{Flow, Id, Place, Value},
};
use crate::code::{
    library::{Args, Native},
    program::{
        Binding, Call, Code, Does, Shortcut,
        form::{
            Passing,
            SourceLanguage::{Cpp, Javascript},
        },
    },
};
use smallvec::SmallVec;

pub(super) type Arguments = SmallVec<[Value; 4]>;

/// The nesting of a call itself, beside that of the expression which it stands in.
pub(super) const CALL_NESTING: u32 = 3;

/// What a call's callee turns out to be.
enum Callee<'p> {
    Overloads(&'p [u32], Id, Option<&'static Native>),
    Method(&'static Native, Value),
    Value(Value),
}

impl<'p> Machine<'p> {
    pub(super) fn call(&mut self, call: &'p Call, line: u32) -> Flow {
        self.carry_call(call, line).map(|()| self.carried)
    }

    /// Leaves the result in `carried`, where a `return` has put it.
    #[inline(never)]
    pub(super) fn carry_call(&mut self, call: &'p Call, line: u32) -> Flow<()> {
        if matches!(call.shortcut, Shortcut::Push | Shortcut::Pop) && self.stack_quickly(call) {
            return Ok(());
        }
        self.nesting += call.nesting;
        let flow = match (self.plain_callee(call), &call.callee.does) {
            (Some((function, around)), _) => self.call_plainly(function, around, call, line),
            (_, Does::Constant(Value::Native(native))) => {
                self.call_native(native, None, call, line).map(|value| self.carried = value)
            }
            _ => self.call_other(call, line).map(|value| self.carried = value),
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
    fn call_plainly(&mut self, index: u32, around: Id, call: &'p Call, line: u32) -> Flow<()> {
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
    pub(super) fn enter_best(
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
}
