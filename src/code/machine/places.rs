//! Finding, reading and writing variables, items and members.

use super::{
    Machine,
    fault::{Stop, Trouble},
    heap::{Kind, Object},
    value::{Flow, Id, Place, Value},
};
use crate::code::program::{
    Binding, Code, Does, Member, Variable,
    form::SourceLanguage::{Java, Javascript, Python},
};

/// What the place of a map's key is wanted for.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Read,
    Write,
}

/// The side table that holds an array's properties, as no function's cache does.
const PROPERTIES: u32 = u32::MAX;

impl<'p> Machine<'p> {
    #[inline]
    pub(super) fn scope_out(&self, hops: u32) -> Id {
        (0..hops).fold(self.frame, |scope, _| self.heap[scope].fill.to_object().unwrap_or(0))
    }

    #[inline]
    pub(super) fn variable(&self, Variable { hops, slot }: Variable) -> Place {
        Place { object: self.scope_out(hops), index: slot as i32 }
    }

    pub(super) fn side_table(&mut self, owner: (u32, Id), kind: Kind) -> Id {
        *self
            .side_tables
            .entry(owner)
            .or_insert_with(|| self.heap.add(Object::new(kind, Vec::new())))
    }

    pub fn load(&mut self, place: Place) -> Flow {
        let object = &self.heap[place.object];
        let value = match (object.items.get(place.index as usize), object.get(place.index)) {
            (Some(&value), _) => value,
            // A row that is still a copy of the first gets its own memory now.
            (None, Some(Value::Object(_))) => {
                self.materialise(place.object, place.index as usize + 1)?;
                return self.load(place);
            }
            (None, Some(value)) => value,
            (None, None) if self.is(Javascript) => Value::Undefined,
            (None, None) => return Err(self.out_of_bounds(place)),
        };
        match value {
            Value::Alias(place) => self.load(place),
            Value::Spoiled(fault) => {
                self.fault = self.spoiled.get(fault as usize).cloned();
                Err(Stop::Fault)
            }
            Value::Unset(_) => self.unset(place),
            _ if self.recorder.is_some() => Ok(self.note_read(place, value)),
            _ => Ok(value),
        }
    }

    #[cold]
    fn unset(&mut self, place: Place) -> Flow {
        let scope = self.heap[place.object].kind.scope().map(|scope| self.program.scope(scope));
        let name = scope.map(|scope| scope.slots[place.index as usize].name.clone());
        // Java has set every variable, so this is a class that is used while it is being declared.
        if let Some(name) = name.as_ref().filter(|_| self.is(Java)) {
            return Err(self.unsupported(name));
        }
        let value = self.note_read(place, Value::Undefined);
        // A hole in a JavaScript array reads as undefined.
        if name.is_none() && self.is(Javascript) {
            return Ok(value);
        }
        Err(self.crash(Trouble::Unset { name }))
    }

    #[cold]
    pub fn out_of_bounds(&mut self, Place { object, index }: Place) -> Stop {
        match self.heap[object].kind {
            Kind::Nowhere => self.crash(Trouble::Null),
            Kind::Freed => self.undefined("free"),
            Kind::Raw => self.unsupported("void *"),
            _ => {
                let length = self.heap[object].len();
                self.crash(Trouble::OutOfBounds { index: index.into(), length })
            }
        }
    }

    /// Gives the value as it was stored, which in a typed language is in the place's type.
    pub fn store(&mut self, place: Place, value: Value) -> Flow {
        let object = &self.heap[place.object];
        let kind = object.kind;
        let old = match object.items.get(place.index as usize) {
            Some(&Value::Alias(place)) => return self.store(place, value),
            Some(&old) => old,
            None => return self.store_beyond(place, value),
        };
        let value = match (old, value) {
            (Value::Int { width, boxed: 0, .. }, Value::Int { width: given, boxed: 0, .. })
                if width == given =>
            {
                value
            }
            (Value::Spoiled(_), _) => return self.load(place),
            _ if self.language.is_typed() => self.convert(old, value)?,
            _ if kind == Kind::Array => self.for_typed_array(place.object, value)?,
            _ => value,
        };
        if self.recorder.is_some() {
            self.note_store(place, value)?;
        } else {
            self.heap.unlogged(place.object).items[place.index as usize] = value;
        }
        Ok(value)
    }

    #[cold]
    fn store_beyond(&mut self, place: Place, value: Value) -> Flow {
        let object = &self.heap[place.object];
        let index = place.index as usize;
        if object.get(place.index).is_none() {
            match (self.language, object.kind) {
                (Javascript, Kind::Array) => return Ok(value),
                (Javascript, _) => {
                    // So far an index makes a sparse array, which is no huge allocation.
                    self.reserve(index - object.len())?;
                    self.resize(place.object, index as i64 + 1, Value::Unset(None))?
                }
                _ => return Err(self.out_of_bounds(place)),
            }
        }
        // Numbers are mostly written one after another, so room is made for the next ones too.
        let is_row = matches!(self.heap[place.object].fill, Value::Object(_));
        self.materialise(place.object, if is_row { index + 1 } else { 2 * index + 16 })?;
        self.store(place, value)
    }

    #[inline]
    pub(super) fn place(&mut self, code: &'p Code) -> Flow<Place> {
        match &code.does {
            Does::Variable(variable) => Ok(self.variable(*variable)),
            _ => self.place_for(code, Use::Write),
        }
    }

    /// The place of `a[k] += 1`, where `k` has to be there already.
    #[inline]
    pub(super) fn updated_place(&mut self, code: &'p Code) -> Flow<Place> {
        if self.is(Python) { self.place_for(code, Use::Read) } else { self.place(code) }
    }

    fn place_for(&mut self, code: &'p Code, usage: Use) -> Flow<Place> {
        let place = match &code.does {
            Does::Variable(variable) => return Ok(self.variable(*variable)),
            Does::Index(parts) => {
                let container = self.eval(&parts[0])?;
                let key = self.eval(&parts[1])?;
                self.line = code.line;
                self.changed_item(container, key, usage)
            }
            Does::Member(object, member) => {
                let object = self.eval(object)?;
                self.line = code.line;
                // Python's `self.count += 1` may start from the class's, and makes the instance's own.
                let first =
                    (usage == Use::Read).then(|| self.member(object, member)).transpose()?;
                let place = self.member_place(object, &member.name, Use::Write);
                if let (Some(first), Ok(Some(place))) = (first, place) {
                    self.heap.unlogged(place.object).items[place.index as usize] = first;
                }
                place
            }
            Does::Assign(parts) | Does::Update { parts, gives_old: false, .. }
                if matches!(parts[0].does, Does::Variable(_)) =>
            {
                self.eval(code)?;
                return self.place(&parts[0]);
            }
            Does::Choose(parts) => {
                let chosen = if self.test(&parts[0])? { 1 } else { 2 };
                return self.refer(&parts[chosen]);
            }
            _ => self.eval(code).map(|_| None),
        };
        place.and_then(|place| place.ok_or(Stop::Unfit)).map_err(|stop| self.named(stop, "… ="))
    }

    fn changed_item(&mut self, container: Value, key: Value, usage: Use) -> Flow<Option<Place>> {
        let kind = self.kind(container);
        if !self.language.is_typed() && matches!(kind, Some(Kind::Text | Kind::Tuple)) {
            return Err(if self.is(Python) {
                self.throw("TypeError")
            } else {
                self.unsupported("[] =")
            });
        }
        let usage = if kind == Some(Kind::Counter) { Use::Write } else { usage };
        self.item_place(container, key, usage)
    }

    pub(super) fn written_item(&mut self, container: Value, key: Value) -> Flow<Place> {
        let place = self.changed_item(container, key, Use::Write);
        place.and_then(|place| place.ok_or(Stop::Unfit)).map_err(|stop| self.named(stop, "… ="))
    }

    /// A place for a reference to be bound to. A value that has none is given one.
    pub(super) fn refer(&mut self, code: &'p Code) -> Flow<Place> {
        let has_place = match &code.does {
            Does::Assign(parts) | Does::Update { parts, gives_old: false, .. } => {
                matches!(parts[0].does, Does::Variable(_))
            }
            does => matches!(
                does,
                Does::Variable(_) | Does::Index(_) | Does::Member(..) | Does::Choose(_)
            ),
        };
        if !has_place {
            let value = self.eval(code)?;
            return Ok(Place::new(self.heap.add(Object::new(Kind::Array, vec![value])), 0));
        }
        let place = self.place(code)?;
        Ok(match self.heap[place.object].get(place.index) {
            Some(Value::Alias(target)) => target,
            _ => place,
        })
    }

    pub fn kind(&self, value: Value) -> Option<Kind> {
        Some(self.heap[value.to_object().ok()?].kind)
    }

    pub fn item(&mut self, container: Value, key: Value) -> Flow {
        if let Value::Pointer(place) = container
            && self.heap[place.object].kind.has_keys()
        {
            return self.entry_at(place);
        }
        let place =
            self.item_place(container, key, Use::Read).map_err(|stop| self.named(stop, "[]"))?;
        let Some(place) = place else {
            return Ok(if self.is(Python) { self.number(0) } else { Value::Undefined });
        };
        let value = self.load(place)?;
        let is_letter = self.heap[place.object].kind == Kind::Text && value.is_number();
        Ok(if is_letter && !self.language.is_typed() {
            self.make(Kind::Text, vec![value])
        } else {
            value
        })
    }

    /// Nothing where reading a key that is not there is no fault.
    fn item_place(&mut self, container: Value, key: Value, usage: Use) -> Flow<Option<Place>> {
        if container.is_nothing() || (key.is_nothing() && self.is(Java)) {
            return Err(self.crash(Trouble::Null));
        }
        if self.is(Python) && container.is_number() {
            return Err(self.throw("TypeError"));
        }
        if container.to_place().is_ok_and(|place| self.heap[place.object].kind == Kind::Raw) {
            return Err(self.unsupported("void *"));
        }
        if let Value::Pointer(place) = container {
            return Ok(Some(self.with_terminator(place.offset(key.to_int()?))));
        }
        if self.is(Javascript) && container.is_number() && usage == Use::Read {
            return Ok(None);
        }
        let id = container.to_object()?;
        let object = &self.heap[id];
        match (object.kind, self.language) {
            (Kind::Map | Kind::Set, Javascript) => self.property(id, key, usage),
            (Kind::Map | Kind::Counter | Kind::Record, _) => self.keyed(id, key, usage),
            (Kind::Set | Kind::Iterator | Kind::Instance(_) | Kind::Class(_), _) => {
                Err(Stop::Unfit)
            }
            (_, Javascript) => match self.array_index(key) {
                Some(index) if index >= 0 || self.heap[id].kind == Kind::Array => {
                    Ok(Some(Place::new(id, index)))
                }
                // Reading `dp[-1]` is kept as a read, since it is often the bug.
                Some(index)
                    if usage == Use::Read && !self.side_tables.contains_key(&(PROPERTIES, id)) =>
                {
                    Ok(Some(Place::new(id, index)))
                }
                _ => self.property(id, key, usage),
            },
            (_, Python) => {
                let Value::Int { n, .. } = key else { return Err(self.throw("TypeError")) };
                let length = object.len() as i64;
                Ok(Some(Place::new(id, if (-length..0).contains(&n) { n + length } else { n })))
            }
            _ => Ok(Some(self.with_terminator(Place::new(id, key.to_int()?)))),
        }
    }

    /// A C++ string ends with a zero that can be read.
    fn with_terminator(&mut self, place: Place) -> Place {
        let object = &self.heap[place.object];
        if object.kind != Kind::Text || place.index as usize != object.len() {
            return place;
        }
        Place::new(self.heap.add(Object::new(Kind::Array, vec![Value::char('\0')])), 0)
    }

    fn property(&mut self, owner: Id, key: Value, usage: Use) -> Flow<Option<Place>> {
        // A key that is spelled out takes as long as many turns of a loop.
        self.spend(20)?;
        let name = self.string(key)?;
        if name == "length" || crate::code::library::find(Javascript, &format!(".{name}")).is_some()
        {
            return Err(self.unsupported(&name));
        }
        let properties = self.side_table((PROPERTIES, owner), Kind::Record);
        self.note_properties(owner, properties);
        self.keyed(properties, key, usage)
    }

    fn keyed(&mut self, map: Id, key: Value, usage: Use) -> Flow<Option<Place>> {
        if let Some(place) = self.find_key(map, key)? {
            return Ok(Some(place));
        }
        let Object { kind, fill, .. } = self.heap[map];
        let blank = match (self.language, usage) {
            (Python, _) if kind == Kind::Counter && usage == Use::Write => self.number(0),
            (Python | Javascript, Use::Write) => Value::Undefined,
            (Python, _) if kind == Kind::Map && fill.is_nothing() => {
                let key = self.written(key)?;
                return Err(self.crash(Trouble::MissingKey { key }));
            }
            (Python, _) if kind == Kind::Map => self.apply(fill, &[])?,
            (Python | Javascript, _) => return Ok(None),
            _ => self.copy(fill)?,
        };
        self.add_key(map, key, blank).map(Some)
    }

    /// A member of an instance or a class: the object that has it, and what it is there.
    pub(super) fn find_member(&self, object: Id, name: &str) -> Option<(Id, Binding)> {
        let Object { kind, fill, items, .. } = &self.heap[object];
        let own = self.program.scope(kind.scope()?).member(name).map(|binding| (object, binding));
        let is_unset = matches!(own, Some((_, Binding::Slot(slot))) if matches!(items[slot as usize], Value::Unset(_)));
        match kind {
            Kind::Instance(_) if own.is_none() || is_unset => {
                self.find_member(fill.to_object().ok()?, name).or(own)
            }
            _ => own,
        }
    }

    /// The object that has the methods of this name, and their index among the overloads.
    pub(super) fn find_methods(&self, object: Id, name: &str) -> Option<(Id, u32)> {
        match self.find_member(object, name)? {
            (holder, Binding::Functions(index)) => Some((holder, index)),
            (holder, _) if self.is(Java) => {
                Some((holder, self.program.scope(self.heap[holder].kind.scope()?).functions(name)?))
            }
            _ => None,
        }
    }

    pub fn method(&self, object: Id, name: &str) -> Option<Value> {
        let (holder, name) = self.find_methods(object, name)?;
        match self.program.overloads[name as usize][..] {
            [only] => Some(Value::Closure(only, holder)),
            _ => None,
        }
    }

    fn member_place(&mut self, owner: Value, name: &str, usage: Use) -> Flow<Option<Place>> {
        if owner.is_nothing() {
            return Err(self.crash(Trouble::Null));
        }
        let id = owner.to_object()?;
        let kind = self.heap[id].kind;
        let own = kind.scope().and_then(|scope| self.program.scope(scope).member(name));
        let found = match own {
            Some(binding) if usage == Use::Write => Some((id, binding)),
            _ => self.find_member(id, name),
        };
        Ok(match (found, kind, name) {
            (Some((holder, Binding::Slot(slot))), ..) => Some(Place::new(holder, slot.into())),
            (_, Kind::Record, _) => {
                let key = self.text(name);
                self.keyed(id, key, usage)?
            }
            _ if self.is(Python) => None,
            (_, Kind::Tuple | Kind::Braces, "first") => Some(Place::new(id, 0)),
            (_, Kind::Tuple | Kind::Braces, "second") => Some(Place::new(id, 1)),
            _ => None,
        })
    }

    pub(super) fn member(&mut self, owner: Value, member: &'p Member) -> Flow {
        let name = &*member.name;
        let kind = self.kind(owner);
        if let Ok(id) = owner.to_object() {
            if name == "length"
                && !self.is(Python)
                && !self.heap[id].kind.has_keys()
                && kind.and_then(Kind::scope).is_none()
                || name == "size"
                    && self.is(Javascript)
                    && matches!(kind, Some(Kind::Map | Kind::Set))
            {
                return Ok(self.number(self.heap[id].len() as i64));
            }
            let is_field = matches!(self.find_member(id, name), Some((_, Binding::Slot(_))));
            // A JavaScript method that is taken from its object would lose `this`.
            if let Some(method) =
                self.method(id, name).filter(|_| !is_field && !self.is(Javascript))
            {
                return Ok(method);
            }
        }
        match self.member_place(owner, name, Use::Read) {
            Ok(Some(place))
                if self.is(Javascript)
                    && matches!(
                        self.heap[place.object].get(place.index),
                        Some(Value::Unset(_))
                    ) =>
            {
                Ok(Value::Undefined)
            }
            Ok(Some(place)) => self.load(place),
            Ok(None) if kind == Some(Kind::Record) => Ok(Value::Undefined),
            Err(Stop::Fault) => Err(Stop::Fault),
            _ => match member.library {
                Some(native)
                    if self.is(Python)
                        || matches!(owner, Value::Stream(_)) && self.is(Javascript) =>
                {
                    Ok(self.make(Kind::Bound, vec![Value::Native(native), owner]))
                }
                _ => Err(self.unsupported(&format!(".{name}"))),
            },
        }
    }
}
