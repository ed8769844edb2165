//! The scopes that last: the program's own, its classes and their instances.

use super::{
    Machine,
    calls::CALL_NESTING,
    fault::{Crash, Stop, Trouble},
    heap::Kind,
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{Binding, Code, Role};

impl<'p> Machine<'p> {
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
        let Role::Program(steps) = &self.program.scope(0).role else { return Err(Stop::Unfit) };
        self.frame = self.open_scope(Kind::Frame(0), Value::Null);
        self.barred = entry;
        let mut is_testing = false;
        for step in steps {
            let Err(stop) = self.run_body(step) else { continue };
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
    pub(super) fn called_through(&self, callee: Value) -> &'p [u32] {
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
        self.spend(1 + self.program.scope(scope).slots.len())?;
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
            several => drop(self.enter_best(several, instance, None, args)?),
        }
        Ok(Value::Object(instance))
    }
}
