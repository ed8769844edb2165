//! What lists and maps can do in every language.

use super::{
    Machine,
    fault::{Stop, Trouble},
    heap::{Kind, Object},
    value::{Flow, Id, Place, Stream, Value},
};
use crate::code::{
    library,
    program::form::SourceLanguage::{Java, Javascript, Python},
};
use std::{cmp::Ordering, ops::Range};

/// No judge has the memory for an array of this many items.
const HUGE: i64 = 1_000_000_000;

/// The side table that holds a list's view from its end.
const REVERSED: u32 = u32::MAX - 1;

impl Machine<'_> {
    pub fn make(&mut self, kind: Kind, items: Vec<Value>) -> Value {
        Value::Object(self.heap.add(Object::new(kind, items)))
    }

    /// The length of a new array, if the real program could have one so long.
    pub fn allocation(&mut self, length: i64) -> Flow<usize> {
        match length {
            0..HUGE => Ok(length as usize),
            ..0 if self.is(Java) => Err(self.throw("NegativeArraySizeException")),
            ..0 if self.is(Javascript) => Err(self.throw("RangeError")),
            _ => Err(self.crash(Trouble::HugeAllocation)),
        }
    }

    /// `length` separate copies of `fill`.
    pub fn filled(&mut self, kind: Kind, length: i64, fill: Value) -> Flow {
        let mut cells = self.allocation(length)? as i64;
        let mut inner = fill;
        while let Value::Object(row) = inner
            && self.heap[row].spare > 0
        {
            cells = self.allocation(cells.saturating_mul(self.heap[row].len() as i64))? as i64;
            inner = self.heap[row].fill;
        }
        let object = Object { spare: length as u32, fill, ..Object::new(kind, Vec::new()) };
        Ok(Value::Object(self.heap.add(object)))
    }

    /// Gives the first `count` items memory of their own.
    pub fn materialise(&mut self, id: Id, count: usize) -> Flow<()> {
        let Object { ref items, fill, .. } = self.heap[id];
        let missing = count.min(self.heap[id].len()).saturating_sub(items.len());
        self.reserve(missing)?;
        self.heap.size += missing;
        for _ in 0..missing {
            let item = self.heap[id].get(self.heap[id].items.len() as i32).unwrap_or(fill);
            let item = if let Value::Object(_) = item { self.copy(item)? } else { item };
            let object = self.heap.unlogged(id);
            object.items.push(item);
            object.spare -= 1;
        }
        Ok(())
    }

    pub fn len(&self, container: Value) -> Flow<usize> {
        let object = &self.heap[container.to_object()?];
        if object.kind.scope().is_some() { Err(Stop::Unfit) } else { Ok(object.len()) }
    }

    /// All that an object holds, as it holds it.
    pub fn items(&mut self, id: Id) -> Flow<Vec<Value>> {
        self.part(id, 0..self.heap[id].len())
    }

    pub fn part(&mut self, id: Id, span: Range<usize>) -> Flow<Vec<Value>> {
        self.materialise(id, span.end)?;
        self.reserve(span.len())?;
        let Some(items) = self.heap[id].items.get(span.clone()) else {
            return Err(self.out_of_bounds(Place::new(id, span.end as i64 - 1)));
        };
        let mut items = items.to_vec();
        for (index, item) in span.zip(&mut items) {
            if matches!(item, Value::Unset(_) | Value::Alias(_)) {
                *item = self.load(Place::new(id, index as i64))?;
            }
        }
        Ok(items)
    }

    /// What a loop over `values` gets. An iterator is used up.
    pub fn elements(&mut self, values: Value) -> Flow<Vec<Value>> {
        let list = self.iterable(values)?;
        let mut items = self.items(list)?;
        if self.heap[list].kind == Kind::Iterator {
            self.heap.edit(list).items.clear();
            while let Some(item) = self.advance(list, true)? {
                items.push(item);
            }
        }
        Ok(items)
    }

    /// An iterator whose `step` gets its state, and whether all the items will be taken at once.
    /// The step gives an item, or `Undefined` when none is left.
    pub fn lazy(&mut self, step: Value, state: &[Value]) -> Value {
        let fill = self.make(Kind::Bound, [&[step], state].concat());
        Value::Object(self.heap.add(Object { fill, ..Object::new(Kind::Iterator, Vec::new()) }))
    }

    /// An iterator's next item.
    pub fn advance(&mut self, iterator: Id, wants_all: bool) -> Flow<Option<Value>> {
        let state = self.heap[iterator].fill;
        if self.kind(state) != Some(Kind::Bound) {
            return (self.heap[iterator].len() > 0).then(|| self.remove(iterator, 0)).transpose();
        }
        self.spend(1)?;
        let step = self.heap[state.to_object()?].items[0];
        let item = self.apply(step, &[state, Value::bool(wants_all)])?;
        Ok((!matches!(item, Value::Undefined)).then_some(item))
    }

    /// The list that a loop over `values` goes through.
    pub fn iterable(&mut self, values: Value) -> Flow<Id> {
        if values.is_nothing() {
            return Err(self.crash(Trouble::Null));
        }
        if let Value::Stream(Stream::In) = values {
            let step = library::find(self.language, "$next-line").ok_or(Stop::Unfit)?;
            return self.lazy(step, &[]).to_object();
        }
        let id = values.to_object()?;
        let items = match self.heap[id].kind {
            Kind::Text if !self.language.is_typed() => {
                let letters = self.items(id)?;
                letters.into_iter().map(|letter| self.make(Kind::Text, vec![letter])).collect()
            }
            Kind::Map if !self.is(Python) => self.entries(id)?,
            Kind::Map | Kind::Counter | Kind::Set => {
                self.keys(id)?.into_iter().map(|(key, _)| key).collect()
            }
            Kind::Record | Kind::Bound | Kind::Class(_) | Kind::Instance(_) => {
                return Err(Stop::Unfit);
            }
            _ => return Ok(id),
        };
        self.make(Kind::List, items).to_object()
    }

    /// Each key, with the place of its value. Where a language promises no order, they are sorted.
    pub fn keys(&mut self, map: Id) -> Flow<Vec<(Value, Place)>> {
        let object = &self.heap[map];
        let keys = object.keys.as_ref().ok_or(Stop::Unfit)?;
        let mut all: Vec<_> =
            (0..).zip(keys.values()).map(|(at, &key)| (key, Place::new(map, at))).collect();
        let kind = object.kind;
        self.reserve(all.len())?;
        if kind == Kind::Record {
            all.sort_by_cached_key(|&(key, _)| {
                self.array_index(key).filter(|&index| index >= 0).unwrap_or(i64::MAX)
            });
            for (key, _) in &mut all {
                *key = self.string(*key).map(|text| self.text(&text))?;
            }
        } else if self.language.is_typed() || (kind == Kind::Set && self.is(Python)) {
            self.sort(&mut all, &mut |machine, a, b| machine.ordering(a.0, b.0))?;
        }
        Ok(all)
    }

    /// An iterator goes through a map in the order in which its keys came, which has to be theirs.
    pub fn can_step(&mut self, iterator: Value) -> Flow<bool> {
        let container = iterator.to_place()?.object;
        Ok(!self.heap[container].kind.has_keys()
            || self.keys(container)?.is_sorted_by_key(|(_, place)| place.index))
    }

    pub fn entries(&mut self, map: Id) -> Flow<Vec<Value>> {
        let keys = self.keys(map)?;
        keys.into_iter().map(|(key, place)| self.entry(key, place)).collect()
    }

    fn entry(&mut self, key: Value, place: Place) -> Flow {
        let value = if self.language.is_c() { Value::Alias(place) } else { self.load(place)? };
        Ok(self.make(if self.is(Javascript) { Kind::List } else { Kind::Tuple }, vec![key, value]))
    }

    /// What a C++ iterator into a map points to.
    pub fn entry_at(&mut self, place: Place) -> Flow {
        match self.heap[place.object].key_at(place.index as usize) {
            Some(key) if self.heap[place.object].kind == Kind::Set => Ok(key),
            Some(key) => self.entry(key, place),
            None => Err(self.out_of_bounds(place)),
        }
    }

    fn typed_key(&mut self, map: Id, key: Value) -> Flow {
        self.heap[map].key_width.map_or(Ok(key), |width| self.convert(Value::int(0, width), key))
    }

    pub fn find_key(&mut self, map: Id, key: Value) -> Flow<Option<Place>> {
        let key = self.typed_key(map, key)?;
        let key = self.key(self.heap[map].kind, key)?;
        let index = self.heap[map].keys.as_ref().ok_or(Stop::Unfit)?.get_index_of(&key);
        Ok(index.map(|index| Place::new(map, index as i64)))
    }

    pub(super) fn add_key(&mut self, map: Id, key: Value, blank: Value) -> Flow<Place> {
        let key = self.typed_key(map, key)?;
        let written = self.key(self.heap[map].kind, key)?;
        let key = if self.language.is_c() { self.copy(key)? } else { self.boxed(key) };
        self.heap.size += 4 + written.len() / 2;
        let (index, _) =
            self.heap.unlogged(map).keys.as_mut().ok_or(Stop::Unfit)?.insert_full(written, key);
        let place = Place::new(map, index as i64);
        self.heap.set(place, blank);
        Ok(place)
    }

    pub fn get(&mut self, map: Id, key: Value) -> Flow<Option<Value>> {
        self.find_key(map, key)?.map(|place| self.load(place)).transpose()
    }

    /// Gives what the key had before.
    pub fn put(&mut self, map: Id, key: Value, value: Value) -> Flow<Option<Value>> {
        let found = self.find_key(map, key)?;
        let old = found.and_then(|place| self.heap[map].get(place.index));
        let like = if self.language.is_c() { self.heap[map].fill } else { Value::Null };
        let place = found.map_or_else(|| self.add_key(map, key, like), Ok)?;
        self.store(place, value)?;
        Ok(old)
    }

    pub fn delete(&mut self, map: Id, key: Value) -> Flow<Option<Value>> {
        let Some(place) = self.find_key(map, key)? else { return Ok(None) };
        self.reserve(self.heap[map].len())?;
        let object = self.heap.edit(map);
        object.keys.as_mut().and_then(|keys| keys.shift_remove_index(place.index as usize));
        Ok(Some(object.items.remove(place.index as usize)))
    }

    pub fn clear(&mut self, container: Value) -> Flow {
        self.len(container)?;
        let object = self.heap.edit(container.to_object()?);
        *object = object.emptied();
        Ok(self.nothing())
    }

    /// Readies an object for a change of length, and gives the type of a new item.
    fn growable(&mut self, list: Id) -> Flow {
        let Object { kind, fill, .. } = self.heap[list];
        let grows = matches!(kind, Kind::List | Kind::Deque | Kind::Iterator | Kind::Builder);
        if !(grows || (kind == Kind::Text && self.language.is_c())) {
            return Err(Stop::Unfit);
        }
        self.materialise(list, usize::MAX)?;
        self.heap.unlogged(list).run = None;
        Ok(match kind {
            Kind::Text | Kind::Builder => Value::char('\0'),
            _ if self.language.is_c() => fill,
            _ => Value::Null,
        })
    }

    pub fn push(&mut self, list: Id, value: Value) -> Flow {
        let like = self.growable(list)?;
        let value = if self.language.is_typed() { self.convert(like, value)? } else { value };
        self.note_store(Place::new(list, self.heap[list].len() as i64), value)?;
        Ok(self.nothing())
    }

    pub fn extend(&mut self, list: Id, values: Value) -> Flow {
        // An iterator may read the list that it is being added to.
        while self.kind(values) == Some(Kind::Iterator)
            && let Some(value) = self.advance(values.to_object()?, false)?
        {
            self.push(list, value)?;
        }
        for value in self.elements(values)? {
            self.push(list, value)?;
        }
        Ok(self.nothing())
    }

    /// Puts `values` in the place of a stretch, and gives what was there.
    pub fn splice(&mut self, list: Id, span: Range<i64>, values: &[Value]) -> Flow<Vec<Value>> {
        let like = self.growable(list)?;
        let length = self.heap[list].len();
        if span.start < 0 || span.start > span.end || span.end > length as i64 {
            return Err(self.out_of_bounds(Place::new(list, span.start)));
        }
        let mut values = values.to_vec();
        for value in values.iter_mut().filter(|_| self.language.is_typed()).collect::<Vec<_>>() {
            *value = self.convert(like, *value)?;
        }
        self.reserve((length - span.start as usize) / 8 + values.len())?;
        self.heap.size += values.len();
        Ok(self
            .heap
            .edit(list)
            .items
            .splice(span.start as usize..span.end as usize, values)
            .collect())
    }

    pub fn insert(&mut self, list: Id, index: i64, value: Value) -> Flow {
        self.splice(list, index..index, &[value]).map(|_| self.nothing())
    }

    pub fn remove(&mut self, list: Id, index: i64) -> Flow {
        let value = self.load(Place::new(list, index))?;
        self.splice(list, index..index.saturating_add(1), &[]).map(|_| value)
    }

    pub fn resize(&mut self, list: Id, length: i64, fill: Value) -> Flow<()> {
        let length = self.allocation(length)?;
        self.growable(list)?;
        let object = self.heap.edit(list);
        object.items.truncate(length);
        (object.spare, object.fill) = ((length - object.items.len()) as u32, fill);
        Ok(())
    }

    /// Stores values from `start` on, as one change.
    pub fn overwrite(&mut self, start: Place, values: &[Value]) -> Flow<()> {
        let end = start.offset(values.len() as i64);
        if start.index < 0 || end.index as usize > self.heap[start.object].len() {
            return Err(self.out_of_bounds(if start.index < 0 { start } else { end.offset(-1) }));
        }
        self.materialise(start.object, end.index as usize)?;
        self.reserve(values.len())?;
        self.heap.edit(start.object).items[start.index as usize..end.index as usize]
            .copy_from_slice(values);
        Ok(())
    }

    /// A view of a list from its end. It is the same object each time, so its iterators compare.
    pub fn reversed(&mut self, list: Id) -> Flow {
        let length = self.heap[list].len();
        self.reserve(length)?;
        let view = self.side_table((REVERSED, list), Kind::Tuple);
        self.heap.unlogged(view).items =
            (0..length as i64).rev().map(|index| Value::Alias(Place::new(list, index))).collect();
        Ok(Value::Object(view))
    }

    pub fn ordering(&mut self, a: Value, b: Value) -> Flow<Ordering> {
        self.order(a, b, 0)?.ok_or(Stop::Unfit)
    }

    /// Stable, and safe with a comparison that fails or contradicts itself, as Rust's own is not.
    pub fn sort<T: Copy>(
        &mut self,
        items: &mut [T],
        compare: &mut dyn FnMut(&mut Self, T, T) -> Flow<Ordering>,
    ) -> Flow<()> {
        for end in 1..items.len() {
            let (mut low, mut high) = (0, end);
            while low < high {
                let middle = (low + high) / 2;
                if compare(self, items[end], items[middle])?.is_lt() {
                    high = middle
                } else {
                    low = middle + 1
                }
            }
            self.spend(1 + (end - low) / 64)?;
            items[low..=end].rotate_right(1);
        }
        Ok(())
    }

    pub fn position(&mut self, items: &[Value], wanted: Value) -> Flow<Option<usize>> {
        for (index, &item) in items.iter().enumerate() {
            if self.alike(item, wanted)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub fn contains(&mut self, container: Value, wanted: Value) -> Flow<bool> {
        let id = container.to_object()?;
        match self.heap[id].kind {
            kind if kind.has_keys() => Ok(self.find_key(id, wanted)?.is_some()),
            Kind::Text => Ok(self.string(container)?.contains(&self.string(wanted)?)),
            Kind::Iterator if self.is(Python) => Err(Stop::Unfit),
            _ => {
                let items = self.elements(container)?;
                Ok(self.position(&items, wanted)?.is_some())
            }
        }
    }
}
