use super::{ANY, Args, Constants, Native, common::*, native};
use crate::code::{
    machine::{
        Machine,
        fault::Stop,
        heap::Kind,
        value::{Flow, Place, Stream, Value},
    },
    program::form::Width,
};
use std::{cmp::Ordering, ops::Range};

const OUT: Value = Value::Stream(Stream::Out);
const HOLE: Value = Value::Unset(None);

pub(super) const CONSTANTS: Constants = &[
    ("undefined", Value::Undefined),
    ("NaN Number.NaN", Value::float(f64::NAN)),
    ("Infinity Number.POSITIVE_INFINITY", Value::float(f64::INFINITY)),
    ("Number.NEGATIVE_INFINITY", Value::float(f64::NEG_INFINITY)),
    ("Number.MAX_SAFE_INTEGER", Value::float(9007199254740991.0)),
    ("Number.MIN_SAFE_INTEGER", Value::float(-9007199254740991.0)),
    ("Number.MAX_VALUE", Value::float(f64::MAX)),
    ("Number.MIN_VALUE", Value::float(5e-324)),
];

pub(super) const NATIVES: &[Native] = &[
    native("max Math.max", ANY, |m, a| extreme(m, a, Ordering::Greater)),
    native("min Math.min", ANY, |m, a| extreme(m, a, Ordering::Less)),
    native("abs Math.abs", 1, abs),
    native("Math.floor", 1, |m, a| real(m, a[0], f64::floor)),
    native("Math.ceil", 1, |m, a| real(m, a[0], f64::ceil)),
    native("Math.trunc", 1, |m, a| real(m, a[0], f64::trunc)),
    native("Math.round", 1, |m, a| real(m, a[0], |number| (number + 0.5).floor())),
    native("Math.pow", 2, power),
    native("Number parseFloat $number", 1, |m, a| {
        let number = Value::Float(m.loose_number(a[0])?, a[0].origin());
        Ok(if m.kind(a[0]).is_some() { m.note_input(number) } else { number })
    }),
    native("parseInt Number.parseInt", 2, |m, a| {
        let text = m.string(a[0])?;
        let digits =
            text.trim().split(|c: char| !c.is_ascii_digit() && c != '-').next().unwrap_or_default();
        let is_decimal = matches!(a.int_or(1, 10)?, 0 | 10);
        if is_decimal {
            Ok(m.note_input(Value::float(digits.parse().unwrap_or(f64::NAN))))
        } else {
            Err(Stop::Unfit)
        }
    }),
    native("isNaN", 1, |m, a| Ok(Value::bool(m.loose_number(a[0])?.is_nan()))),
    native("Number.isNaN", 1, |_, a| Ok(Value::bool(a[0].as_float().is_some_and(f64::is_nan)))),
    native("Number.isInteger", 1, |_, a| {
        Ok(Value::bool(matches!(a[0], Value::Float(n, _) if n.fract() == 0.0)))
    }),
    native("Boolean", 1, |m, a| m.is_true(a[0]).map(Value::bool)),
    native("String .toString", 1, to_text),
    native("Array", ANY, |m, a| match a.0 {
        &[length @ Value::Float(..)] => {
            let length = length.to_int().map_err(|_| m.throw("RangeError"))?;
            m.filled(Kind::List, length, HOLE)
        }
        items => Ok(m.make(Kind::List, items.into())),
    }),
    native("Array.from", 2, |m, a| {
        let items = listed(m, a[0])?;
        let made = (0..).zip(items).map(|(index, item)| {
            a.given(1).map_or(Ok(item), |f| m.apply(f, &[item, m.number(index)]))
        });
        let items = made.collect::<Flow<_>>()?;
        Ok(m.make(Kind::List, items))
    }),
    native("Array.isArray", 1, |m, a| Ok(Value::bool(m.kind(a[0]) == Some(Kind::List)))),
    native("Int8Array", 1, |m, a| typed_array(m, a, Some(Width::I8))),
    native("Uint8Array", 1, |m, a| typed_array(m, a, Some(Width::U8))),
    native("Int16Array", 1, |m, a| typed_array(m, a, Some(Width::I16))),
    native("Uint16Array", 1, |m, a| typed_array(m, a, Some(Width::U16))),
    native("Int32Array", 1, |m, a| typed_array(m, a, Some(Width::I32))),
    native("Uint32Array", 1, |m, a| typed_array(m, a, Some(Width::U32))),
    native("Float64Array", 1, |m, a| typed_array(m, a, None)),
    native("Map", 1, |m, a| map_from(m, a.given(0))),
    native("Set", 1, |m, a| collect(m, Kind::Set, a.given(0))),
    native("$record", ANY, |m, a| map_of(m, Kind::Record, a.0)),
    native("Object Object.create", 1, |m, a| {
        if a[0].is_nothing() { map_of(m, Kind::Record, &[]) } else { Err(Stop::Unfit) }
    }),
    native("Object.keys", 1, |m, a| match m.kind(a[0]) {
        Some(Kind::Record) => keys(m, a[0]).map(|all| m.make(Kind::List, all)),
        _ => {
            let names: Vec<_> = present(m, a[0])?.iter().map(i64::to_string).collect();
            texts(m, Kind::List, names.iter().map(String::as_str))
        }
    }),
    native("Object.values .values", 1, |m, a| match m.kind(a[0]) {
        Some(Kind::Record | Kind::Map) => values(m, a[0]).map(|all| m.make(Kind::List, all)),
        _ => collect(m, Kind::List, Some(a[0])),
    }),
    native("Object.entries .entries", 1, |m, a| {
        m.entries(a[0].to_object()?).map(|all| m.make(Kind::List, all))
    }),
    native(".keys", 1, |m, a| match m.kind(a[0]) {
        Some(Kind::Map | Kind::Set) => keys(m, a[0]).map(|all| m.make(Kind::Iterator, all)),
        _ => counted(m, Kind::Iterator, &[Value::int(m.len(a[0])? as i64, Width::I32)]),
    }),
    native("structuredClone", 1, |m, a| m.copy(a[0])),
    native("JSON.stringify", 1, |m, a| json(m, a[0], 8).map(|text| m.text(&text))),
    native("console.log console.info", ANY, |m, a| {
        let line = join(m, a.0, " ").and_then(|line| m.string(line))?;
        print(m, OUT, &(line + "\n")).map(|_| Value::Undefined)
    }),
    native("process.stdout.write", 1, |m, a| m.string(a[0]).and_then(|text| print(m, OUT, &text))),
    native("console.error console.table console.time console.timeEnd console.assert", ANY, ignore),
    native("process.exit", 1, exit),
    native("require", 1, |m, a| {
        if m.string(a[0])?.ends_with("fs") {
            Ok(Value::Stream(Stream::In))
        } else {
            Err(Stop::Unfit)
        }
    }),
    native(".readFileSync", 3, read_all),
    native(".push", ANY, |m, a| {
        a.from(1).iter().try_for_each(|&item| m.push(a[0].to_object()?, item).map(drop))?;
        length(m, a)
    }),
    native(".unshift", ANY, |m, a| {
        m.splice(a[0].to_object()?, 0..0, a.from(1)).and_then(|_| length(m, a))
    }),
    native(".pop", 1, |m, a| if m.len(a[0])? == 0 { Ok(Value::Undefined) } else { pop(m, a) }),
    native(
        ".shift",
        1,
        |m, a| if m.len(a[0])? == 0 { Ok(Value::Undefined) } else { pop_front(m, a) },
    ),
    native(".at", 2, |m, a| {
        let index = a[1].to_int()?;
        m.item(a[0], m.number(if index < 0 { index + m.len(a[0])? as i64 } else { index }))
    }),
    native(".fill", 4, |m, a| {
        span(m, a, 2).and_then(|span| m.fill(a[0].to_object()?, span, a[1])).map(|()| a[0])
    }),
    native(".slice", 3, |m, a| span(m, a, 1).and_then(|span| part(m, a[0], span))),
    native(".substring", 3, |m, a| {
        let length = m.len(a[0])? as i64;
        let [from, to] =
            [a.int_or(1, 0)?, a.int_or(2, length)?].map(|bound| bound.clamp(0, length));
        part(m, a[0], from.min(to)..from.max(to))
    }),
    native(".splice", ANY, |m, a| {
        let Range { start, end } = span(m, Args(&[a[0], a[1]]), 1)?;
        let end = start + a.int_or(2, end - start)?.clamp(0, end - start);
        m.splice(a[0].to_object()?, start..end, a.from(3))
            .map(|removed| m.make(Kind::List, removed))
    }),
    native(".concat", ANY, |m, a| {
        let mut all = Vec::new();
        for &part in a.0 {
            all.extend(if m.kind(part) == Some(Kind::List) {
                m.elements(part)?
            } else {
                vec![part]
            });
        }
        if m.kind(a[0]) == Some(Kind::List) { Ok(m.make(Kind::List, all)) } else { to_text(m, a) }
    }),
    native(".reverse", 1, reverse),
    native(".sort", 2, |m, a| sort_by_sign(m, a[0], a.given(1))),
    native(".join", 2, |m, a| {
        let separator = a.given(1).map_or(Ok(",".into()), |given| m.string(given))?;
        let blank = m.text("");
        let items: Vec<_> = m
            .elements(a[0])?
            .into_iter()
            .map(|item| if item.is_nothing() { blank } else { item })
            .collect();
        join(m, &items, &separator)
    }),
    native(".includes .has", 2, contains),
    native(".hasOwnProperty Object.hasOwn $contains", 2, |m, a| match m.kind(a[0]) {
        Some(Kind::Record) => contains(m, a),
        _ => Ok(Value::bool(present(m, a[0])?.contains(&a[1].to_int()?))),
    }),
    native(".indexOf", 3, index_of),
    native(".map", 2, |m, a| {
        let made = shallow_copy(m, a)?;
        inherit_width(m, a[0], made)?;
        visit(m, a, |m, index, _, result| {
            m.store(Place::new(made.to_object()?, index), result).map(|_| false)
        })?;
        Ok(made)
    }),
    native(".forEach", 2, |m, a| visit(m, a, |_, _, _, _| Ok(false)).map(|_| Value::Undefined)),
    native(".some", 2, |m, a| visit(m, a, |m, _, _, result| m.is_true(result)).map(Value::bool)),
    native(".every", 2, |m, a| {
        visit(m, a, |m, _, _, result| Ok(!m.is_true(result)?)).map(|has| Value::bool(!has))
    }),
    native(".filter", 2, |m, a| {
        let mut kept = Vec::new();
        visit(m, a, |m, _, item, result| {
            m.is_true(result).map(|keeps| kept.extend(keeps.then_some(item))).map(|()| false)
        })?;
        Ok(m.make(Kind::List, kept))
    }),
    native(".reduce", 3, |m, a| {
        let mut sum = a.0.get(2).copied();
        for index in present(m, a[0])? {
            let item = m.item(a[0], m.number(index))?;
            sum = Some(
                sum.map_or(Ok(item), |sum| m.apply(a[1], &[sum, item, m.number(index), a[0]]))?,
            );
        }
        sum.ok_or_else(|| m.throw("TypeError"))
    }),
    native(".get", 2, |m, a| Ok(m.get(a[0].to_object()?, a[1])?.unwrap_or(Value::Undefined))),
    native(".set", 3, |m, a| m.put(a[0].to_object()?, a[1], a[2]).map(|_| a[0])),
    native(".add", 2, |m, a| add(m, a[0], a[1]).map(|_| a[0])),
    native(".delete", 2, |m, a| Ok(Value::bool(m.delete(a[0].to_object()?, a[1])?.is_some()))),
    native(".clear", 1, clear),
    native(".charAt", 2, |m, a| {
        m.item(a[0], a[1]).map(|letter| if letter.is_nothing() { m.text("") } else { letter })
    }),
    native(".charCodeAt", 2, |m, a| {
        let letter = m.load(Place::new(a[0].to_object()?, a.int_or(1, 0)?))?;
        Ok(Value::float(letter.as_float().unwrap_or(f64::NAN)))
    }),
    native(".split", 2, |m, a| match (m.string(a[0])?, m.string(a[1])?.as_str()) {
        (_, "") => collect(m, Kind::List, Some(a[0])),
        (text, separator) => texts(m, Kind::List, text.split(separator)),
    }),
    native("$words", 1, |m, a| {
        let text = m.string(a[0])?;
        let edge = |is_blank: bool| is_blank.then_some("");
        let words =
            edge(text.starts_with(char::is_whitespace)).into_iter().chain(text.split_whitespace());
        texts(m, Kind::List, words.chain(edge(text.ends_with(char::is_whitespace))))
    }),
    native(".trim", 1, trim),
    native(".toLowerCase", 1, lower_case),
    native("$typeof", 1, |m, a| {
        Ok(m.text(match a[0] {
            Value::Int { .. } => "boolean",
            Value::Float(..) => "number",
            Value::Undefined => "undefined",
            Value::Closure(..) | Value::Native(_) => "function",
            value if m.kind(value) == Some(Kind::Text) => "string",
            _ => "object",
        }))
    }),
];

fn extreme(m: &mut Machine, a: Args, wanted: Ordering) -> Flow {
    let as_number = |&value: &Value| Ok(Value::Float(m.loose_number(value)?, value.origin()));
    let options: smallvec::SmallVec<[_; 4]> = a.0.iter().map(as_number).collect::<Flow<_>>()?;
    match options.iter().position(|option| option.as_float().is_some_and(f64::is_nan)) {
        Some(spoiled) => Ok(m.note_best(&options, spoiled, wanted.is_gt())),
        None if options.is_empty() => {
            Ok(Value::float(if wanted.is_gt() { -f64::INFINITY } else { f64::INFINITY }))
        }
        None => best(m, &options, &options, wanted),
    }
}

/// The items of a list, or of an object such as `{ length: 3 }`.
fn listed(m: &mut Machine, values: Value) -> Flow<Vec<Value>> {
    if m.kind(values) != Some(Kind::Record) {
        return m.elements(values);
    }
    let name = m.text("length");
    let length = m.item(values, name)?.to_int()?.max(0);
    let blanks = m.filled(Kind::List, length, Value::Undefined)?;
    if m.len(values)? == 1 { m.elements(blanks) } else { Err(Stop::Unfit) }
}

fn typed_array(m: &mut Machine, a: Args, width: Option<Width>) -> Flow {
    let items = if a[0].is_number() { Vec::new() } else { listed(m, a[0])? };
    let array =
        m.filled(Kind::Array, a[0].to_int().unwrap_or(items.len() as i64), Value::float(0.0))?;
    let id = array.to_object()?;
    m.typed_arrays.extend(width.map(|width| (id, width)));
    let items: Vec<_> =
        items.into_iter().map(|item| m.for_typed_array(id, item)).collect::<Flow<_>>()?;
    m.overwrite(Place::new(id, 0), &items).map(|()| array)
}

fn inherit_width(m: &mut Machine, from: Value, to: Value) -> Flow {
    if let Some(&width) = m.typed_arrays.get(&from.to_object()?) {
        m.typed_arrays.insert(to.to_object()?, width);
    }
    Ok(to)
}

/// The stretch that two arguments give, from `first` on. A negative one counts from the end.
fn span(m: &mut Machine, a: Args, first: usize) -> Flow<Range<i64>> {
    let length = m.len(a[0])? as i64;
    let bound = |index: i64| (if index < 0 { index + length } else { index }).clamp(0, length);
    let start = bound(a.int_or(first, 0)?);
    Ok(start..bound(a.int_or(first + 1, length)?).max(start))
}

fn part(m: &mut Machine, list: Value, span: Range<i64>) -> Flow {
    let id = list.to_object()?;
    m.materialise(id, span.end as usize)?;
    m.reserve((span.end - span.start) as usize)?;
    let items = m.heap[id].items[span.start as usize..span.end as usize].to_vec();
    let made = m.make(m.heap[id].kind, items);
    inherit_width(m, list, made)
}

/// The indices of a list that are not holes.
fn present(m: &mut Machine, list: Value) -> Flow<Vec<i64>> {
    let id = list.to_object()?;
    m.materialise(id, m.len(list)?)?;
    m.spend(m.heap[id].len() / 8)?;
    if m.heap[id].kind.has_keys() {
        return Err(Stop::Unfit);
    }
    Ok((0..)
        .zip(&m.heap[id].items)
        .filter(|(_, item)| !matches!(item, Value::Unset(_)))
        .map(|(index, _)| index)
        .collect())
}

/// Calls a function on each item until `stops` says so, and gives whether it did.
fn visit(
    m: &mut Machine,
    a: Args,
    mut stops: impl FnMut(&mut Machine, i64, Value, Value) -> Flow<bool>,
) -> Flow<bool> {
    for index in present(m, a[0])? {
        let item = m.item(a[0], m.number(index))?;
        let result = m.apply(a[1], &[item, m.number(index), a[0]])?;
        if stops(m, index, item, result)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Enough for a key, or for a debug print.
fn json(m: &mut Machine, value: Value, levels: u32) -> Flow<String> {
    let levels = levels.checked_sub(1).ok_or(Stop::Unfit)?;
    let all = |m: &mut Machine, items: Vec<Value>| -> Flow<Vec<String>> {
        items.into_iter().map(|item| json(m, item, levels)).collect()
    };
    Ok(match m.kind(value) {
        Some(Kind::Text) => format!("{:?}", m.string(value)?),
        Some(Kind::List) => {
            format!("[{}]", m.elements(value).and_then(|items| all(m, items))?.join(","))
        }
        Some(Kind::Record) => {
            let names = keys(m, value).and_then(|names| all(m, names))?;
            let items = values(m, value).and_then(|items| all(m, items))?;
            let pairs: Vec<_> =
                names.iter().zip(items).map(|(name, item)| format!("{name}:{item}")).collect();
            format!("{{{}}}", pairs.join(","))
        }
        None if value.as_float().is_some_and(f64::is_finite) => m.string(value)?,
        None => "null".into(),
        _ => return Err(Stop::Unfit),
    })
}
