//! The algorithms of C++. An iterator is a pointer.

use super::{Args, Native, common::*, native};
use crate::code::{
    machine::{
        Machine,
        fault::Stop,
        heap::Kind,
        value::{Flow, Place, Value},
    },
    program::form::Operation,
};
use std::{cmp::Ordering, ops::Range};

pub(super) const NATIVES: &[Native] = &[
    native("max", 2, |m, a| extreme(m, a, Ordering::Greater)),
    native("min", 2, |m, a| extreme(m, a, Ordering::Less)),
    native("max_element", 2, |m, a| extreme_element(m, a, Ordering::Greater)),
    native("min_element", 2, |m, a| extreme_element(m, a, Ordering::Less)),
    // The sum has the type of its first value, which is how `0` in place of `0LL` overflows.
    native("accumulate reduce", 3, |m, a| {
        let items = stretch(m, a[0], a[1])?;
        let start = a.given(2).map_or_else(|| m.blank(m.heap[a[0].to_place()?.object].fill), Ok)?;
        items.into_iter().try_fold(start, |sum, item| {
            m.operate(Operation::Add, sum, item).and_then(|sum| m.convert(start, sum))
        })
    }),
    native("partial_sum inclusive_scan", 3, |m, a| {
        let mut sums = stretch(m, a[0], a[1])?;
        for index in 1..sums.len() {
            sums[index] = total(m, sums[index - 1], &[sums[index]])
                .and_then(|sum| m.convert(sums[0], sum))?;
        }
        store_all(m, a[2], sums)
    }),
    native("copy", 3, |m, a| stretch(m, a[0], a[1]).and_then(|items| store_all(m, a[2], items))),
    native("fill", 3, |m, a| span(a[0], a[1]).and_then(|span| fill(m, a[0], span, a[2]))),
    native("fill_n", 3, |m, a| {
        let start = i64::from(a[0].to_place()?.index);
        fill(m, a[0], start..start.saturating_add(a[1].to_int()?), a[2])
    }),
    native("reverse", 2, |m, a| {
        stretch(m, a[0], a[1])
            .and_then(|items| store_all(m, a[0], items.into_iter().rev().collect()))
    }),
    native("sort stable_sort", 3, |m, a| {
        let mut items = stretch(m, a[0], a[1])?;
        m.sort(&mut items, &mut |m, x, y| match a.given(2) {
            Some(is_less) => m.apply(is_less, &[x, y]).and_then(|less| {
                Ok(if m.is_true(less)? { Ordering::Less } else { Ordering::Greater })
            }),
            None => m.ordering(x, y),
        })?;
        store_all(m, a[0], items)
    }),
    native("greater", 0, |_, _| Ok(Value::Native(&GREATER))),
    native("$swap", 2, |m, a| {
        let [x, y] = [a[0].to_place()?, a[1].to_place()?];
        let [first, second] = [m.load(x)?, m.load(y)?];
        if m.kind(first).is_some() {
            // Containers change places, and none of their items is copied.
            m.note_store(x, second).and_then(|()| m.note_store(y, first))?;
            return Ok(Value::Undefined);
        }
        m.store(x, second).and_then(|_| m.store(y, first))
    }),
];

static GREATER: Native = native("greater", 2, |m, a| m.operate(Operation::Greater, a[0], a[1]));

fn span(from: Value, to: Value) -> Flow<Range<i64>> {
    let (from, to) = (from.to_place()?, to.to_place()?);
    if from.object == to.object { Ok(from.index.into()..to.index.into()) } else { Err(Stop::Unfit) }
}

/// The items between two iterators.
pub(super) fn stretch(m: &mut Machine, from: Value, to: Value) -> Flow<Vec<Value>> {
    let (list, span) = (from.to_place()?.object, span(from, to)?);
    if m.heap[list].kind.has_keys() {
        return Err(Stop::Unfit);
    }
    m.part(list, span.start as usize..span.end as usize)
}

fn fill(m: &mut Machine, from: Value, span: Range<i64>, value: Value) -> Flow {
    let list = from.to_place()?.object;
    // A fill from the first cell of a table may be meant to run on through all of its rows.
    if m.heap[list].kind == Kind::Array && span.end > 2 * m.heap[list].len() as i64 {
        return Err(Stop::Unfit);
    }
    m.fill(list, span, value).map(|()| Value::Undefined)
}

fn store_all(m: &mut Machine, to: Value, items: Vec<Value>) -> Flow {
    let start = to.to_place()?;
    let like = m.heap[start.object].get(start.index).unwrap_or(Value::Undefined);
    let items: Vec<_> = items.into_iter().map(|item| m.convert(like, item)).collect::<Flow<_>>()?;
    m.overwrite(start, &items).map(|()| Value::Pointer(start.offset(items.len() as i64)))
}

fn extreme(m: &mut Machine, a: Args, wanted: Ordering) -> Flow {
    if a.len() == 1 {
        return m.elements(a[0]).and_then(|options| best(m, &options, &options, wanted));
    }
    best(m, a.0, a.0, wanted)
}

fn extreme_element(m: &mut Machine, a: Args, wanted: Ordering) -> Flow {
    let (start, items): (Place, _) = (a[0].to_place()?, stretch(m, a[0], a[1])?);
    let places: Vec<_> =
        (0..items.len().max(1) as i64).map(|index| Value::Pointer(start.offset(index))).collect();
    best(m, &places, &items, wanted)
}
