//! C's library, the types of C++, and its containers' methods.

use super::{ANY, Args, Constants, Native, c_algorithms::stretch, common::*, native};
use crate::code::{
    machine::{
        Machine,
        fault::Stop,
        heap::{Kind, Object},
        text::conversion,
        value::{Flow, Place, Stream, Value},
    },
    program::form::Width,
};

const OUT: Value = Value::Stream(Stream::Out);

pub(super) const fn int(n: i64) -> Value {
    Value::int(n, Width::I32)
}

const fn size(count: usize) -> Value {
    Value::int(count as i64, Width::U64)
}

pub(super) const CONSTANTS: Constants = &[
    ("INT_MAX INT32_MAX __INT_MAX__", int(i32::MAX as i64)),
    ("INT_MIN INT32_MIN", int(i32::MIN as i64)),
    ("LLONG_MAX LONG_MAX INT64_MAX LONG_LONG_MAX", Value::int(i64::MAX, Width::I64)),
    ("LLONG_MIN LONG_MIN INT64_MIN LONG_LONG_MIN", Value::int(i64::MIN, Width::I64)),
    ("UINT_MAX UINT32_MAX", Value::int(u32::MAX as i64, Width::U32)),
    ("ULLONG_MAX ULONG_MAX UINT64_MAX SIZE_MAX string::npos", Value::int(-1, Width::U64)),
    ("INFINITY", Value::float(f64::INFINITY)),
    ("EOF", int(-1)),
    ("EXIT_SUCCESS", int(0)),
    ("cin stdin", Value::Stream(Stream::In)),
    ("cout stdout", OUT),
    ("cerr clog stderr", Value::Stream(Stream::Ignored)),
    ("endl", Value::char('\n')),
    // These print nothing that changes a whole number.
    ("fixed flush showpoint", Value::Undefined),
];

pub(super) const NATIVES: &[Native] = &[
    native("$braces", ANY, |m, a| Ok(m.make(Kind::Braces, a.0.into()))),
    native("$vector", 1, |m, a| container(m, Kind::List, a[0])),
    native("$map", 1, |m, a| container(m, Kind::Map, a[0])),
    native("$set", 0, |m, _| container(m, Kind::Set, Value::bool(false))),
    native("$fixed", 2, |m, a| m.filled(Kind::List, a[1].to_int()?, a[0])),
    native("$pointer", 1, |m, a| Ok(m.null_pointer(a[0]))),
    native("$instance", 1, |m, a| m.instance(a[0]).map(Value::Object)),
    native("$unset", 1, |m, a| m.with_bytes(a[0], None)),
    native("$blank", 1, |m, a| m.blank(a[0])),
    native("$build", ANY, build),
    native("$new", 1, |m, a| Ok(Value::Pointer(m.make(Kind::Array, vec![a[0]]).to_place()?))),
    native("$sizeof", 1, |m, a| Ok(Value::int(m.size_of(a[0])?, Width::U64))),
    native("$limit", 2, |m, a| {
        let Value::Int { width, .. } = a[0] else { return Err(Stop::Unfit) };
        let (bits, is_largest) =
            (width.bytes() * 8 - i64::from(width.is_signed()), m.is_true(a[1])?);
        let limit = if is_largest {
            (1 << bits) - 1
        } else {
            -(1i128 << bits) * i128::from(width.is_signed())
        };
        Ok(Value::int(limit as i64, width))
    }),
    // The part of a pair or a struct that a structured binding names.
    native("$part", 2, |_, a| Ok(Value::Pointer(a[0].to_place()?.offset(a[1].to_int()?)))),
    native("make_pair make_tuple", ANY, |m, a| {
        a.0.iter()
            .map(|&part| m.copy(part))
            .collect::<Flow<_>>()
            .map(|all| m.make(Kind::Tuple, all))
    }),
    native("move forward ref", 1, itself),
    native("to_string", 1, to_text),
    native("malloc", 1, |m, a| raw(m, a[0].to_int()?, Value::Undefined)),
    native("calloc", 2, |m, a| raw(m, a[0].to_int()?.saturating_mul(a[1].to_int()?), int(0))),
    native("free $free", 1, |m, a| {
        if let Some(Place { object, .. }) =
            a[0].to_place().ok().filter(|_| m.is_true(a[0]) == Ok(true))
        {
            match m.heap[object].kind {
                Kind::Array | Kind::Raw => {
                    *m.heap.edit(object) =
                        Object { fill: m.heap[object].fill, ..Object::new(Kind::Freed, Vec::new()) }
                }
                _ => return Err(m.undefined("free")),
            }
        }
        Ok(Value::Undefined)
    }),
    native("memset", 3, |m, a| {
        set_bytes(m, a[0].to_place()?, a[1].to_int()? as u8, a[2].to_int()?).map(|()| a[0])
    }),
    native("memcpy memmove", 3, |m, a| {
        let (to, from) = (a[0].to_place()?, a[1].to_place()?);
        let [wanted, given] = [to, from].map(|place| m.size_of(m.heap[place.object].fill));
        let count = if wanted == given {
            a[2].to_int()? / wanted?.max(1)
        } else {
            return Err(Stop::Unfit);
        };
        let start = from.index as usize;
        m.materialise(from.object, start.saturating_add(count as usize))?;
        let items = m.heap[from.object]
            .items
            .get(start..start.saturating_add(count as usize))
            .map(<[_]>::to_vec);
        let items = items.ok_or_else(|| m.out_of_bounds(from.offset(count - 1)))?;
        let items: Vec<_> = items.into_iter().map(|item| m.copy(item)).collect::<Flow<_>>()?;
        m.overwrite(to, &items).map(|()| a[0])
    }),
    native("strlen", 1, |m, a| Ok(size(m.c_string(a[0].to_place()?)?.len()))),
    native("abs llabs labs fabs", 1, abs),
    native("fmax", 2, |_, a| Ok(Value::float(a[0].to_float()?.max(a[1].to_float()?)))),
    native("fmin", 2, |_, a| Ok(Value::float(a[0].to_float()?.min(a[1].to_float()?)))),
    native("pow", 2, power),
    native("sqrt", 1, |m, a| real(m, a[0], f64::sqrt)),
    native("acos", 1, |m, a| real(m, a[0], f64::acos)),
    native("floor", 1, |m, a| real(m, a[0], f64::floor)),
    native("ceil", 1, |m, a| real(m, a[0], f64::ceil)),
    native("isdigit", 1, |_, a| Ok(int((48..58).contains(&a[0].to_int()?).into()))),
    native("assert", 1, |m, a| {
        if m.is_true(a[0])? { Ok(Value::Undefined) } else { Err(m.throw("assert")) }
    }),
    native("exit", 1, exit),
    native("clock time", 1, |_, _| Ok(Value::int(0, Width::I64))),
    native(
        "ios::sync_with_stdio ios_base::sync_with_stdio .sync_with_stdio .flush .precision \
         setprecision setw fflush srand .reserve .shrink_to_fit",
        2,
        ignore,
    ),
    native(".tie", 2, |m, a| Ok(Value::Pointer(m.make(Kind::Array, vec![a[0]]).to_place()?))),
    native("$read", 2, |m, a| {
        m.console.has_failed |= !read(m, a[1].to_place()?)?;
        Ok(a[0])
    }),
    native("$write", 2, |m, a| match a[1] {
        Value::Undefined => Ok(a[0]),
        value => m.string(value).and_then(|text| print(m, a[0], &text)),
    }),
    native("scanf", ANY, scan),
    native("getchar getchar_unlocked", 0, |m, _| {
        Ok(int(m.console.take(1).bytes().next().map_or(-1, i64::from)))
    }),
    native("printf", ANY, |m, a| {
        m.formatted(a[0], a.from(1)).and_then(|text| print(m, OUT, &text)).map(|_| int(0))
    }),
    native("fprintf", ANY, |m, a| {
        m.formatted(a[1], a.from(2)).and_then(|text| print(m, a[0], &text)).map(|_| int(0))
    }),
    native("puts", 1, |m, a| {
        m.string(a[0]).and_then(|text| print(m, OUT, &(text + "\n"))).map(|_| int(0))
    }),
    native("putchar", 1, |m, a| {
        m.converted(a[0], "", 'c').and_then(|text| print(m, OUT, &text)).map(|_| a[0])
    }),
    native(".size .length size", 1, |m, a| m.len(a[0]).map(size)),
    native("ssize", 1, |m, a| Ok(Value::int(m.len(a[0])? as i64, Width::I64))),
    native(".empty empty", 1, is_empty),
    native(".clear", 1, clear),
    native(".begin .cbegin begin cbegin .data .c_str", 1, |_, a| {
        a[0].to_place().map(Value::Pointer)
    }),
    native(".end .cend end cend", 1, end),
    native(".push_back", 2, push),
    native(".emplace_back", ANY, |m, a| {
        let like = m.heap[a[0].to_object()?].fill;
        build(m, Args(&[&[like], a.from(1)].concat()))
            .and_then(|item| m.push(a[0].to_object()?, item))
    }),
    native(".push_front", 2, push_front),
    native(".pop_back", 1, pop),
    native(".pop_front", 1, pop_front),
    // These give a pointer, which the lowering follows, so that they can be assigned to.
    native("$back", 1, |m, a| Ok(Value::Pointer(end(m, a)?.to_place()?.offset(-1)))),
    native("$at", 2, |m, a| match m.kind(a[0]) {
        Some(Kind::Map) => {
            let place = m.find_key(a[0].to_object()?, a[1])?.ok_or_else(|| missing(m, a[1]))?;
            Ok(Value::Pointer(m.make(Kind::Array, vec![Value::Alias(place)]).to_place()?))
        }
        _ => Ok(Value::Pointer(a[0].to_place()?.offset(a[1].to_int()?))),
    }),
    native(".resize", 3, |m, a| {
        let fill = item_or_blank(m, a[0], a.given(2))?;
        m.resize(a[0].to_object()?, a[1].to_int()?, fill).map(|()| Value::Undefined)
    }),
    native(".assign", 3, |m, a| {
        let built = build(m, a)?.to_object()?;
        *m.heap.edit(a[0].to_object()?) = m.heap[built].clone();
        Ok(Value::Undefined)
    }),
    native(".fill", 2, |m, a| {
        m.fill(a[0].to_object()?, 0..m.len(a[0])? as i64, a[1]).map(|()| Value::Undefined)
    }),
    native(".insert .emplace", 4, |m, a| match (m.kind(a[0]), a[1]) {
        (Some(Kind::Set), item) if a.len() == 2 => add(m, a[0], item).map(|_| Value::Undefined),
        (Some(Kind::Map), _) => {
            let entry = if a.len() == 2 { m.elements(a[1])? } else { a.from(1).into() };
            let &[key, value] = &entry[..] else { return Err(Stop::Unfit) };
            let is_new = m.find_key(a[0].to_object()?, key)?.is_none();
            if is_new {
                m.put(a[0].to_object()?, key, value).map(|_| Value::Undefined)
            } else {
                Ok(Value::Undefined)
            }
        }
        (_, Value::Pointer(at)) => {
            let items = if a.len() == 3 { vec![a[2]] } else { stretch(m, a[2], a[3])? };
            m.splice(at.object, at.index.into()..at.index.into(), &items).map(|_| a[1])
        }
        _ => Err(Stop::Unfit),
    }),
    native(".erase", 3, |m, a| match (m.kind(a[0]), a[1]) {
        (Some(Kind::List | Kind::Text), Value::Pointer(at)) => {
            let end = a.given(2).map_or(Ok(at.offset(1)), Value::to_place)?;
            m.splice(at.object, at.index.into()..end.index.into(), &[]).map(|_| a[1])
        }
        (_, key) => Ok(size(m.delete(a[0].to_object()?, key)?.iter().count())),
    }),
    native(".count .contains", 2, |m, a| {
        Ok(size(m.find_key(a[0].to_object()?, a[1])?.iter().count()))
    }),
    native(".find", 2, |m, a| {
        m.find_key(a[0].to_object()?, a[1])?.map_or_else(|| end(m, a), |at| Ok(Value::Pointer(at)))
    }),
    native(".substr", 3, |m, a| {
        let (from, length) = (a[1].to_int()? as usize, m.len(a[0])?);
        let to =
            from.saturating_add(usize::try_from(a.int_or(2, -1)?).unwrap_or(length)).min(length);
        m.part(a[0].to_object()?, from..to).map(|letters| m.make(Kind::Text, letters))
    }),
];

fn container(m: &mut Machine, kind: Kind, like: Value) -> Flow {
    Ok(Value::Object(m.heap.add(Object { fill: like, ..Object::new(kind, Vec::new()) })))
}

fn end(m: &mut Machine, a: Args) -> Flow {
    Ok(Value::Pointer(a[0].to_place()?.offset(m.len(a[0])? as i64)))
}

fn raw(m: &mut Machine, bytes: i64, fill: Value) -> Flow {
    m.allocation(bytes / 4)?;
    m.heap.size += 4;
    Ok(Value::Object(m.heap.add(Object {
        spare: bytes as u32,
        fill,
        ..Object::new(Kind::Raw, Vec::new())
    })))
}

fn item_or_blank(m: &mut Machine, list: Value, item: Option<Value>) -> Flow {
    let like = m.heap[list.to_object()?].fill;
    match item {
        Some(item) => m.convert(like, item),
        None => m.blank(like),
    }
}

/// `T(…)`, with a value of the type `T` first.
fn build(m: &mut Machine, a: Args) -> Flow {
    let (like, kind) = (a[0], m.kind(a[0]));
    match (kind, a.from(1)) {
        (Some(Kind::Instance(_)), args) if args.first().and_then(|&arg| m.kind(arg)) != kind => {
            m.construct(m.heap[like.to_object()?].fill.to_object()?, args)
        }
        (_, []) => m.blank(like),
        (Some(kind @ (Kind::List | Kind::Text)), &[count] | &[count, _]) if count.is_number() => {
            // `vector v(n, 0)` takes its type from its items.
            let fill = item_or_blank(m, like, a.given(2))?;
            m.filled(kind, count.to_int()?, fill)
        }
        (
            Some(Kind::List | Kind::Text),
            &[from @ Value::Pointer(_), to] | &[from @ Value::Object(_), to @ Value::Pointer(_)],
        ) => {
            let items = stretch(m, from, to)?;
            let items = m.make(Kind::Braces, items);
            m.convert(like, items)
        }
        (Some(Kind::Map | Kind::Set), &[capacity]) if capacity.is_number() => m.blank(like),
        (_, &[only]) => m.convert(like, only),
        (Some(Kind::Tuple), parts) => {
            let parts = m.make(Kind::Braces, parts.into());
            m.convert(like, parts)
        }
        _ => Err(Stop::Unfit),
    }
}

/// `memset`, which may end in the middle of a row.
fn set_bytes(m: &mut Machine, start: Place, byte: u8, bytes: i64) -> Flow<()> {
    let Object { kind, fill, .. } = m.heap[start.object];
    if kind == Kind::Raw && bytes == m.heap[start.object].len() as i64 {
        m.heap.unlogged(start.object).fill = int(byte.into());
        return Ok(());
    }
    let like = m.heap[start.object].get(start.index).unwrap_or(fill);
    let each = m.size_of(like)?.max(1);
    let room = m.heap[start.object].len() as i64 - i64::from(start.index);
    match (like, bytes / each) {
        (Value::Object(row), 1) if kind.scope().is_some() && bytes == each => {
            set_bytes(m, Place::new(row, 0), byte, bytes)
        }
        (_, count) if kind.scope().is_some() && count > 1 => Err(Stop::Unfit),
        // From a table's first cell, it may be meant to run on through all of the rows.
        (_, count) if count >= 2 * room && count % room.max(1) == 0 => Err(Stop::Unfit),
        (_, count) => {
            let set = m.copy(like).and_then(|copy| m.with_bytes(copy, Some(byte)))?;
            m.fill(
                start.object,
                start.index.into()..i64::from(start.index).saturating_add(count),
                set,
            )?;
            match bytes % each {
                0 => Ok(()),
                rest => {
                    let row = m.load(start.offset(count)).ok().and_then(|row| row.to_object().ok());
                    m.fault = None;
                    set_bytes(m, Place::new(row.ok_or(Stop::Unfit)?, 0), byte, rest)
                }
            }
        }
    }
}

/// Reads a value of the place's own type, and says whether there was one.
fn read(m: &mut Machine, place: Place) -> Flow<bool> {
    let like = m.heap[place.object].get(place.index).ok_or_else(|| m.out_of_bounds(place))?;
    m.console.skip_spaces();
    let value = match like {
        _ if m.console.has_failed || m.console.unread().is_empty() => None,
        Value::Int { width: Width::Char, .. } | Value::Unset(Some(Width::Char)) => {
            m.console.take(1).chars().next().map(Value::char)
        }
        Value::Int { width, .. } | Value::Unset(Some(width)) => {
            let word = m.console.word().unwrap_or_default();
            Some(
                parse(m, &word, if width.is_signed() { width } else { Width::I64 })
                    .ok_or(Stop::Unfit)?,
            )
        }
        Value::Object(list) if matches!(m.heap[list].kind, Kind::List | Kind::Tuple) => {
            // Templates overload `>>` to read each item.
            return (0..m.heap[list].len() as i64).try_fold(true, |all, index| {
                m.materialise(list, index as usize + 1)?;
                Ok(read(m, Place::new(list, index))? && all)
            });
        }
        Value::Float(..) => m.console.word().and_then(|word| word.parse().ok()).map(Value::float),
        _ => m.console.word().map(|word| m.text(&word)),
    };
    value.map_or(Ok(false), |value| m.store(place, value).map(|_| true))
}

fn scan(m: &mut Machine, a: Args) -> Flow {
    let pattern = m.string(a[0])?;
    let mut count = 0;
    for (piece, target) in pattern.split('%').skip(1).zip(a.from(1)) {
        let (spec, 'd' | 'i' | 'u', rest) = conversion(piece).ok_or(Stop::Unfit)? else {
            return Err(Stop::Unfit);
        };
        let place = target.to_place()?;
        let like = m.heap[place.object].get(place.index).ok_or_else(|| m.out_of_bounds(place))?;
        // With the wrong size, only some of the number's bytes would be written.
        if !rest.trim().is_empty() || (m.size_of(like)? == 8) != spec.contains(['l', 'z', 'I']) {
            return Err(m.unsupported(&format!("scanf(\"%{piece}\")")));
        }
        count += i64::from(read(m, place)?);
    }
    Ok(int(if count == 0 { -1 } else { count }))
}
