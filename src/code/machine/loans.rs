//! The variables of C and C++ that refer into an object. To assign a struct or a row puts a new
//! object in its place here, where really its memory stays; and a vector that grows may move.

use super::{
    Machine,
    heap::{Kind, Object},
    value::{Flow, Id, Place, Value},
};
use rustc_hash::{FxHashMap, FxHashSet};

/// For each object, the variables that have referred into it.
pub(super) type Loans = FxHashMap<Id, FxHashSet<Place>>;

fn target(value: &mut Value) -> Option<&mut Place> {
    if let Value::Alias(place) | Value::Pointer(place) = value { Some(place) } else { None }
}

impl Machine<'_> {
    #[inline]
    pub(super) fn note_loan(&mut self, variable: Place, mut value: Value) {
        if let Some(place) = target(&mut value).filter(|_| self.language.is_c()) {
            self.loans.entry(place.object).or_default().insert(variable);
        }
    }

    /// Those that still do, which are then forgotten.
    fn take_borrowers(&mut self, lender: Id) -> Vec<(Place, Value)> {
        let variables = self.loans.remove(&lender).into_iter().flatten();
        let held = variables.filter_map(|variable| {
            Some((variable, *self.heap[variable.object].items.get(variable.index as usize)?))
        });
        held.filter(|&(_, mut value)| {
            target(&mut value).is_some_and(|place| place.object == lender)
        })
        .collect()
    }

    fn lend(&mut self, lender: Id, borrowers: Vec<(Place, Value)>) {
        for (variable, mut value) in borrowers {
            target(&mut value).into_iter().for_each(|place| place.object = lender);
            self.heap.unlogged(variable.object).items[variable.index as usize] = value;
            self.note_loan(variable, value);
        }
    }

    pub fn exchange_loans(&mut self, one: Id, other: Id) {
        let (first, second) = (self.take_borrowers(one), self.take_borrowers(other));
        self.lend(other, first);
        self.lend(one, second);
    }

    /// `std::move`, which does nothing until the container is copied.
    pub fn offer(&mut self, value: Value) -> Value {
        let is_container = |&id: &Id| self.heap[id].kind.has_keys() || self.can_grow(id);
        self.offered.extend(value.to_object().ok().filter(is_container));
        value
    }

    /// What is bound to a reference has not been moved.
    pub(super) fn withdraw_offer(&mut self, value: Value) {
        self.offered.retain(|&id| value.to_object() != Ok(id));
    }

    /// If the original was offered, its copy takes its items, and the references to them.
    pub(super) fn complete_move(&mut self, original: Value, copy: Value) -> Flow {
        if let Some(at) = self.offered.iter().position(|&id| original.to_object() == Ok(id)) {
            let original = self.offered.swap_remove(at);
            self.exchange_loans(original, copy.to_object()?);
            self.clear(Value::Object(original))?;
        }
        Ok(copy)
    }

    /// Before a value goes into a place that may hold an object.
    #[inline]
    pub(super) fn replace_lender(&mut self, place: Place, value: Value) {
        if let Value::Object(new) = value
            && !self.loans.is_empty()
            && let Some(&Value::Object(old)) =
                self.heap[place.object].items.get(place.index as usize)
        {
            let borrowers = self.take_borrowers(old);
            self.lend(new, borrowers);
        }
    }

    /// Before a list's length changes. Whether a reference outlasts that depends on the library.
    pub(super) fn end_loans(&mut self, list: Id) {
        for (variable, value) in self.take_borrowers(list) {
            let spoiled = match value {
                // An iterator may be given a new value. Until then it points to memory of no type.
                Value::Pointer(_) => {
                    Value::Pointer(Place::new(self.heap.add(Object::new(Kind::Raw, Vec::new())), 0))
                }
                _ => self.unusable("moved reference"),
            };
            self.heap.unlogged(variable.object).items[variable.index as usize] = spoiled;
        }
    }
}
