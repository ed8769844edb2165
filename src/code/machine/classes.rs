//! The scopes that last: the program's own, its classes and their instances.

use super::{
    Machine,
    calls::CALL_NESTING,
    fault::{Crash, Stop, Trouble},
    heap::{Kind, Nature, Object},
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{Binding, Code, Role, form::SourceLanguage::Python};

impl<'p> Machine<'p> {
    /// Runs the declarations that fill a new scope.
    fn populate(&mut self, scope: Id, body: &'p Code) -> Flow<Id> {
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
            if let Some(fault) = &fault {
                self.spoil_all_in(&step.tree, fault.clone());
            }
            self.skipped = self.skipped.take().or(fault);
            is_testing = true;
        }
        self.barred = None;
        Ok(self.frame)
    }

    /// Whatever a statement that was left out might have changed cannot be used afterwards.
    fn spoil_all_in(&mut self, statement: &Code, fault: Crash) {
        let named: Vec<_> =
            statement.all().filter_map(Code::variable).map(|own| own.slot as usize).collect();
        let globals = self.heap[self.frame].items.clone();
        let is_code = |value| {
            matches!(value, Value::Closure(..)) || matches!(self.kind(value), Some(Kind::Class(_)))
        };
        let may_call = named.iter().any(|&slot| is_code(globals[slot]));
        let reassigned = self.program.assigned_from_within();
        let may_change = |slot: usize| {
            self.kind(globals[slot]).is_some_and(|kind| kind != Kind::Text)
                || reassigned.contains(&slot)
        };
        let is_at_risk = |&slot: &usize| {
            (may_call && may_change(slot) || named.contains(&slot)) && !is_code(globals[slot])
        };
        let slots: Vec<_> = (0..globals.len()).filter(is_at_risk).collect();
        let spoiled = self.spoil(fault);
        slots.into_iter().for_each(|slot| self.heap.unlogged(self.frame).items[slot] = spoiled);
    }

    /// A value whose use is this fault.
    pub fn spoil(&mut self, fault: Crash) -> Value {
        self.heap.size += 8;
        self.spoiled.push(fault);
        Value::Spoiled(self.spoiled.len() as u32 - 1)
    }

    /// Stops at the first declaration that was unsupported, if any was.
    pub fn first_spoiled(&mut self) -> Option<Stop> {
        self.fault = Some(self.spoiled.first()?.clone());
        Some(Stop::Fault)
    }

    pub(super) fn define_class(&mut self, class: u32) -> Flow {
        let Role::Class(shared, _) = &self.program.scope(class).role else {
            return Err(Stop::Unfit);
        };
        let scope = self.open_scope(Kind::Class(class), Value::Object(self.frame));
        self.populate(scope, shared).map(Value::Object)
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
    pub fn instance(&mut self, class: Value, nature: Nature) -> Flow<Id> {
        let scope = self.instance_scope(class).ok_or(Stop::Unfit)?;
        let Role::Instance(members) = &self.program.scope(scope).role else {
            return Err(Stop::Unfit);
        };
        if self.nesting > self.most_nesting {
            return Err(self.crash(Trouble::EndlessRecursion));
        }
        self.spend(1 + self.program.scope(scope).slots.len())?;
        let instance = self.open_scope(Kind::Instance(scope), class);
        self.heap.unlogged(instance).nature = nature;
        self.populate(instance, members)
    }

    pub fn construct(&mut self, class: Id, args: &[Value]) -> Flow {
        self.construct_as(Nature::Usual, class, args)
    }

    fn construct_as(&mut self, nature: Nature, class: Id, args: &[Value]) -> Flow {
        let keywords = std::mem::take(&mut self.keywords);
        self.nesting += 4 * CALL_NESTING;
        let flow = self.run_constructor(nature, class, args, keywords);
        self.nesting -= 4 * CALL_NESTING;
        flow
    }

    /// A local of C or C++ that is given no value, or only a constructor's arguments. Nothing if it has
    /// no fields that this leaves unset.
    pub fn unset_local(&mut self, like: Value, args: &[Value]) -> Flow<Option<Value>> {
        let Value::Object(id) = like else { return Ok(None) };
        let Object { kind, fill, .. } = self.heap[id];
        if self.heap[id].is_array() && args.is_empty() {
            let fill = if fill.is_number() {
                self.with_bytes(fill, None)?
            } else {
                self.unset_local(fill, args)?.unwrap_or(fill)
            };
            self.heap.unlogged(id).fill = fill;
            return Ok(Some(like));
        }
        let is_copy = args.first().is_some_and(|&arg| self.kind(arg) == Some(kind));
        if !matches!(kind, Kind::Instance(_))
            || is_copy
            || !args.is_empty() && self.constructors(fill).is_empty()
        {
            return Ok(None);
        }
        self.construct_as(Nature::Local, fill.to_object()?, args).map(Some)
    }

    fn run_constructor(
        &mut self,
        nature: Nature,
        class: Id,
        args: &[Value],
        keywords: Vec<(&'p str, Value)>,
    ) -> Flow {
        let instance = self.instance(Value::Object(class), nature)?;
        self.keywords = keywords;
        match self.constructors(Value::Object(class)) {
            [] if self.language.is_typed() => {
                // Its defaults have been worked out already, and so may not depend on these.
                let Role::Instance(members) =
                    &self.program.scope(self.heap[instance].kind.scope().unwrap_or(0)).role
                else {
                    return Err(Stop::Unfit);
                };
                let depends = !args.is_empty()
                    && members.all().filter_map(Code::variable).any(|own| own.hops == 0);
                if depends || args.len() > self.heap[instance].items.len() {
                    return Err(Stop::Unfit);
                }
                for (slot, &arg) in (0..).zip(args) {
                    self.store(Place::new(instance, slot), arg)?;
                }
            }
            [] if self.is(Python) && args.len() + self.keywords.len() > 0 => {
                return Err(self.throw("TypeError"));
            }
            [] => {}
            &[only] => drop(self.enter(only, instance, args)?),
            several => drop(self.enter_best(several, instance, None, args)?),
        }
        Ok(Value::Object(instance))
    }
}
