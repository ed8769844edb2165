use super::{ANY, Args, Constants, Native, common::*, native};
use crate::code::{
    machine::{
        Machine,
        fault::Stop,
        heap::{Kind, Object},
        value::{Flow, Place, Stream, Value},
    },
    program::form::{Operation, Width},
};
use std::cmp::Ordering;

const fn int(n: i64) -> Value {
    Value::int(n, Width::I32)
}

pub(super) const CONSTANTS: Constants = &[
    ("Integer.MAX_VALUE", int(i32::MAX as i64)),
    ("Integer.MIN_VALUE", int(i32::MIN as i64)),
    ("Long.MAX_VALUE", Value::int(i64::MAX, Width::I64)),
    ("Long.MIN_VALUE", Value::int(i64::MIN, Width::I64)),
    ("Double.POSITIVE_INFINITY", Value::float(f64::INFINITY)),
    ("Double.NEGATIVE_INFINITY", Value::float(f64::NEG_INFINITY)),
    ("Boolean.TRUE", Value::bool(true)),
    ("Boolean.FALSE", Value::bool(false)),
    ("System.in FileDescriptor.in", Value::Stream(Stream::In)),
    ("System.out FileDescriptor.out", Value::Stream(Stream::Out)),
    ("System.err", Value::Stream(Stream::Ignored)),
];

pub(super) const NATIVES: &[Native] = &[
    native("max Math.max Integer.max Long.max", 2, |m, a| extreme(m, a, Ordering::Greater)),
    native("min Math.min Integer.min Long.min", 2, |m, a| extreme(m, a, Ordering::Less)),
    native("abs Math.abs", 1, abs),
    native("Math.pow pow", 2, power),
    native("Math.floor", 1, |m, a| real(m, a[0], f64::floor)),
    native("Math.ceil", 1, |m, a| real(m, a[0], f64::ceil)),
    native("Integer.sum Long.sum", 2, |m, a| m.operate(Operation::Add, a[0], a[1])),
    native("Integer.compare Long.compare", 2, |m, a| Ok(int(m.ordering(a[0], a[1])? as i64))),
    native("Integer.parseInt Integer.intValue .intValue", 1, |m, a| number(m, a[0], Width::I32)),
    native("Long.parseLong Long.longValue .longValue", 1, |m, a| number(m, a[0], Width::I64)),
    native("Integer.valueOf", 1, |m, a| number(m, a[0], Width::I32).map(|number| m.boxed(number))),
    native("Long.valueOf", 1, |m, a| number(m, a[0], Width::I64).map(|number| m.boxed(number))),
    native("String.valueOf Integer.toString Long.toString .toString", 1, to_text),
    native("String", 1, |m, a| {
        a.given(0)
            .map_or(Ok(Vec::new()), |text| m.elements(text))
            .map(|all| m.make(Kind::Text, all))
    }),
    native("String.format", ANY, |m, a| m.formatted(a[0], a.from(1)).map(|text| m.text(&text))),
    native("Arrays.toString Arrays.deepToString", 1, |m, a| {
        m.spelled_items(a[0], Kind::List, 1).map(|text| m.text(&text))
    }),
    native(".equals Objects.equals", 2, |m, a| {
        let boxes = [a[0], a[1]].map(|value| m.boxed(value));
        m.alike(boxes[0], boxes[1]).map(Value::bool)
    }),
    native("$list-type", 0, |m, _| m.filled(Kind::List, 0, Value::Null)),
    native("$array-of", ANY, |m, a| {
        let items = a.from(1).iter().map(|&item| m.convert(a[0], item)).collect::<Flow<_>>()?;
        Ok(Value::Object(m.heap.add(Object { fill: a[0], ..Object::new(Kind::Array, items) })))
    }),
    native("Arrays.fill fill", 4, |m, a| {
        let span =
            if a.len() == 4 { a[1].to_int()?..a[2].to_int()? } else { 0..m.len(a[0])? as i64 };
        m.fill(a[0].to_object()?, span, a[a.len().saturating_sub(1)]).map(|()| Value::Undefined)
    }),
    native("Arrays.setAll", 2, |m, a| {
        for index in 0..m.len(a[0])? as i64 {
            let item = m.apply(a[1], &[int(index)])?;
            m.store(Place::new(a[0].to_object()?, index), item)?;
        }
        Ok(Value::Undefined)
    }),
    native("Arrays.copyOf", 2, |m, a| copy_range(m, a[0], 0, a[1].to_int()?)),
    native("Arrays.copyOfRange", 3, |m, a| copy_range(m, a[0], a[1].to_int()?, a[2].to_int()?)),
    native("System.arraycopy", 5, |m, a| {
        let (from, count) = (a[1].to_int()? as usize, a[4].to_int()? as usize);
        let items = m.part(a[0].to_object()?, from..from.saturating_add(count))?;
        m.overwrite(Place::new(a[2].to_object()?, a[3].to_int()?), &items)
            .map(|()| Value::Undefined)
    }),
    native(".clone", 1, shallow_copy),
    native("Arrays.sort Collections.sort .sort", 2, |m, a| sort_by_sign(m, a[0], a.given(1))),
    native("Collections.reverse .reverse", 1, reverse),
    native("Arrays.asList List.of", ANY, |m, a| match a.0 {
        [only] if m.kind(*only).is_some() => Err(Stop::Unfit),
        items => boxes(m, Kind::List, items),
    }),
    native("Pair AbstractMap.SimpleEntry Map.entry $entry", 2, |m, a| boxes(m, Kind::Tuple, a.0)),
    native(".getKey .getFirst .peekFirst", 1, front),
    native(".getValue .getLast .peekLast", 1, back),
    native("ArrayList Vector Stack", 1, |m, a| collect(m, Kind::List, contents(a))),
    native("LinkedList ArrayDeque", 1, |m, a| collect(m, Kind::Deque, contents(a))),
    native("HashSet TreeSet", 1, |m, a| collect(m, Kind::Set, contents(a))),
    native("HashMap TreeMap Hashtable", 1, |m, a| map_from(m, contents(a))),
    native("StringBuilder StringBuffer", 1, |m, a| collect(m, Kind::Builder, contents(a))),
    native(".size .length .countTokens", 1, length),
    native(".isEmpty .empty", 1, is_empty),
    native(".clear", 1, clear),
    native(".contains .containsKey", 2, contains),
    native(".indexOf", 3, index_of),
    native(".get .charAt", 2, |m, a| match m.kind(a[0]) {
        Some(Kind::Map) => Ok(m.get(a[0].to_object()?, a[1])?.unwrap_or(Value::Null)),
        _ => m.load(Place::new(a[0].to_object()?, a[1].to_int()?)),
    }),
    native(".set", 3, |m, a| {
        let place = Place::new(a[0].to_object()?, a[1].to_int()?);
        let old = m.heap[place.object].get(place.index);
        m.store(place, a[2]).map(|_| old.unwrap_or(Value::Null))
    }),
    native(".add .addLast .offer .offerLast", 3, |m, a| match m.kind(a[0]) {
        Some(Kind::Set) => add(m, a[0], a[1]).map(Value::bool),
        _ if a.len() == 3 => m.insert(a[0].to_object()?, a[1].to_int()?, a[2]),
        _ => push(m, a).map(|_| Value::bool(true)),
    }),
    native(".addFirst .offerFirst", 2, push_front),
    native(".addAll", 2, |m, a| m.extend(a[0].to_object()?, a[1])),
    native(".push", 2, |m, a| {
        if m.kind(a[0]) == Some(Kind::Deque) { push_front(m, a) } else { push(m, a) }
    }),
    native(
        ".pop",
        1,
        |m, a| if m.kind(a[0]) == Some(Kind::Deque) { pop_front(m, a) } else { pop(m, a) },
    ),
    native(".peek", 1, |m, a| {
        if m.kind(a[0]) == Some(Kind::Deque) { or_null(m, a, front) } else { back(m, a) }
    }),
    native(".poll .pollFirst", 1, |m, a| or_null(m, a, pop_front)),
    native(".pollLast", 1, |m, a| or_null(m, a, pop)),
    native(".removeFirst", 1, pop_front),
    native(".removeLast", 1, pop),
    native(".remove", 2, |m, a| match (m.kind(a[0]), a[1]) {
        (Some(Kind::Map), key) => Ok(m.delete(a[0].to_object()?, key)?.unwrap_or(Value::Null)),
        (Some(Kind::List | Kind::Deque), Value::Int { n, boxed: 0, width: Width::I32, .. }) => {
            m.remove(a[0].to_object()?, n)
        }
        _ => Err(Stop::Unfit),
    }),
    native(".put", 3, |m, a| Ok(m.put(a[0].to_object()?, a[1], a[2])?.unwrap_or(Value::Null))),
    native(".getOrDefault", 3, |m, a| {
        Ok(m.get(a[0].to_object()?, a[1])?.unwrap_or_else(|| m.boxed(a[2])))
    }),
    native(".putIfAbsent", 3, |m, a| match m.get(a[0].to_object()?, a[1])? {
        Some(value) => Ok(value),
        None => m.put(a[0].to_object()?, a[1], a[2]).map(|_| Value::Null),
    }),
    native(".keySet", 1, |m, a| keys(m, a[0]).map(|all| m.make(Kind::Tuple, all))),
    native(".values", 1, |m, a| values(m, a[0]).map(|all| m.make(Kind::Tuple, all))),
    native(".entrySet", 1, |m, a| m.entries(a[0].to_object()?).map(|all| m.make(Kind::Tuple, all))),
    native(".append", 2, |m, a| {
        to_text(m, Args(a.from(1))).and_then(|text| m.extend(a[0].to_object()?, text)).map(|_| a[0])
    }),
    native(".toCharArray", 1, |m, a| collect(m, Kind::Array, Some(a[0]))),
    native(".substring", 3, |m, a| {
        let span = a[1].to_int()? as usize..a.int_or(2, m.len(a[0])? as i64)? as usize;
        m.part(a[0].to_object()?, span).map(|letters| m.make(Kind::Text, letters))
    }),
    native(".trim .strip", 1, trim),
    native(".split", 2, |m, a| match (m.string(a[0])?, m.string(a[1])?.as_str()) {
        (text, " " | "\\s+" | " +" | "\\s") if !text.contains("  ") && !text.starts_with(' ') => {
            texts(m, Kind::Array, text.split_whitespace())
        }
        _ => Err(Stop::Unfit),
    }),
    native("Arrays.stream IntStream.of LongStream.of Stream.of .stream .boxed", 1, |m, a| {
        collect(m, Kind::Iterator, Some(a[0]))
    }),
    native("IntStream.range", 2, |m, a| counted(m, Kind::Iterator, a.0)),
    native(".map .mapToObj", 2, |m, a| {
        mapped(m, a[1], a[0]).map(|all| m.make(Kind::Iterator, all))
    }),
    native(".mapToInt", 2, |m, a| {
        mapped(m, a[1], a[0]).and_then(|all| numbers(m, all, Width::I32))
    }),
    native(".mapToLong", 2, |m, a| {
        mapped(m, a[1], a[0]).and_then(|all| numbers(m, all, Width::I64))
    }),
    native(".asLongStream", 1, |m, a| m.elements(a[0]).and_then(|all| numbers(m, all, Width::I64))),
    native(".filter", 2, |m, a| filtered(m, a[1], a[0])),
    native(".forEach", 2, |m, a| mapped(m, a[1], a[0]).map(|_| Value::Undefined)),
    native(".reduce", 3, |m, a| folded(m, a[2], a[0], Some(a[1]))),
    native(".sum", 1, |m, a| m.elements(a[0]).and_then(|all| total(m, int(0), &all))),
    native(".max Collections.max", 1, |m, a| {
        m.elements(a[0]).and_then(|all| best(m, &all, &all, Ordering::Greater))
    }),
    native(".min Collections.min", 1, |m, a| {
        m.elements(a[0]).and_then(|all| best(m, &all, &all, Ordering::Less))
    }),
    native(".getAsInt .getAsLong", 1, itself),
    native(".toArray", 1, |m, a| collect(m, Kind::Array, Some(a[0]))),
    // A reader is just the stream that it wraps.
    native(
        "Scanner BufferedReader InputStreamReader DataInputStream BufferedInputStream FileInputStream \
         PrintStream FileOutputStream",
        2,
        |_, a| if let Value::Stream(_) = a[0] { Ok(a[0]) } else { Err(Stop::Unfit) },
    ),
    native("PrintWriter BufferedWriter OutputStreamWriter BufferedOutputStream", 2, |_, a| match (
        a[0], a[1],
    ) {
        (Value::Stream(Stream::Ignored), _) => Ok(a[0]),
        (Value::Stream(_), Value::Int { n: 1, width: Width::Bool, .. }) => {
            Ok(Value::Stream(Stream::Out))
        }
        (Value::Stream(_), _) => Ok(Value::Stream(Stream::Buffered)),
        _ => Err(Stop::Unfit),
    }),
    native(".flush .close", 1, |m, a| {
        if let Value::Stream(Stream::Buffered) = a[0] {
            let text = std::mem::take(&mut m.console.buffer);
            m.console.print(&text);
        }
        Ok(Value::Undefined)
    }),
    native("StringTokenizer", 2, |m, a| match a.given(0) {
        Some(text) => {
            m.string(text).and_then(|text| texts(m, Kind::Iterator, text.split_whitespace()))
        }
        None => Err(m.throw("NullPointerException")),
    }),
    native(".nextToken .next .nextElement", 1, word),
    native(".nextInt", 1, |m, a| word(m, a).and_then(|word| number(m, word, Width::I32))),
    native(".nextLong", 1, |m, a| word(m, a).and_then(|word| number(m, word, Width::I64))),
    native(".hasMoreTokens .hasMoreElements .hasNext .hasNextInt .hasNextLong", 1, |m, a| {
        Ok(Value::bool(
            m.len(a[0]).map_or(!m.console.unread().trim().is_empty(), |count| count > 0),
        ))
    }),
    native(".readLine .nextLine", 1, |m, _| Ok(read_line(m).unwrap_or(Value::Null))),
    native(".read", 4, |m, a| {
        let Some(buffer) = a.given(1) else {
            return Ok(int(m.console.take(1).bytes().next().map_or(-1, i64::from)));
        };
        let text = m.console.take(a.int_or(3, m.len(buffer)? as i64)? as usize);
        let like = m.heap[buffer.to_object()?].fill;
        let bytes: Vec<_> =
            text.chars().map(|letter| m.convert(like, Value::char(letter))).collect::<Flow<_>>()?;
        m.overwrite(Place::new(buffer.to_object()?, a.int_or(2, 0)?), &bytes)?;
        Ok(int(if text.is_empty() { -1 } else { text.len() as i64 }))
    }),
    native(".print", 2, |m, a| m.string(a[1]).and_then(|text| print(m, a[0], &text))),
    native(".write", 2, |m, a| {
        if a[1].is_number() {
            Err(Stop::Unfit)
        } else {
            m.string(a[1]).and_then(|text| print(m, a[0], &text))
        }
    }),
    native(".println .newLine", 2, |m, a| {
        let text = a.0.get(1).map_or(Ok(String::new()), |&value| m.string(value))?;
        print(m, a[0], &(text + "\n"))
    }),
    native(".printf .format", ANY, |m, a| {
        m.formatted(a[1], a.from(2)).and_then(|text| print(m, a[0], &text))
    }),
    native(".printStackTrace .join", 1, ignore),
    native("System.exit", 1, exit),
    native("System.currentTimeMillis System.nanoTime", 0, |_, _| Ok(Value::int(0, Width::I64))),
    // A judge sets this one, and templates read from a file without it.
    native("System.getProperty", 1, |m, a| {
        Ok(if m.string(a[0])? == "ONLINE_JUDGE" { m.text("true") } else { Value::Null })
    }),
    native("Thread", 4, |m, a| {
        let task = a[usize::from(a.len() > 2)];
        Ok(task.to_object().ok().and_then(|task| m.method(task, "run")).unwrap_or(task))
    }),
    native(".start .run", 1, |m, a| m.apply(a[0], &[])),
    native(".apply .applyAsInt .applyAsLong .test .accept", ANY, |m, a| m.apply(a[0], a.from(1))),
];

fn extreme(m: &mut Machine, a: Args, wanted: Ordering) -> Flow {
    let like = match (a[0], a[1]) {
        (Value::Int { width, .. }, Value::Int { width: other, .. }) => {
            Value::int(0, width.max(other).max(Width::I32))
        }
        _ => Value::float(0.0),
    };
    let options = [m.convert(like, a[0])?, m.convert(like, a[1])?];
    best(m, &options, &options, wanted)
}

fn number(m: &mut Machine, value: Value, width: Width) -> Flow {
    if value.is_number() {
        return m.convert(Value::int(0, width), value);
    }
    let text = m.string(value)?;
    parse(m, &text, width)
        .filter(|_| text.trim() == text)
        .ok_or_else(|| m.throw("NumberFormatException"))
}

fn numbers(m: &mut Machine, items: Vec<Value>, width: Width) -> Flow {
    let items = items.into_iter().map(|item| number(m, item, width)).collect::<Flow<_>>()?;
    Ok(m.make(Kind::Iterator, items))
}

fn boxes(m: &mut Machine, kind: Kind, items: &[Value]) -> Flow {
    let items = items.iter().map(|&item| m.boxed(item)).collect();
    Ok(m.make(kind, items))
}

/// A collection's constructor takes its first contents, or only a capacity.
fn contents(a: Args) -> Option<Value> {
    a.given(0).filter(|given| !given.is_number())
}

fn or_null(m: &mut Machine, a: Args, take: fn(&mut Machine, Args) -> Flow) -> Flow {
    if m.len(a[0])? == 0 { Ok(Value::Null) } else { take(m, a) }
}

fn word(m: &mut Machine, a: Args) -> Flow {
    let word = match a[0] {
        Value::Stream(_) => m.console.word().map(|word| m.text(&word)),
        _ => or_null(m, a, pop_front).map(|word| Some(word).filter(|word| !word.is_nothing()))?,
    };
    word.ok_or_else(|| m.throw("NoSuchElementException"))
}

fn copy_range(m: &mut Machine, array: Value, from: i64, to: i64) -> Flow {
    let (id, length) = (array.to_object()?, m.len(array)? as i64);
    let like = m.heap[id].get(0).unwrap_or(m.heap[id].fill);
    let blank = if matches!(like, Value::Int { boxed: 0, .. } | Value::Float(..)) {
        m.convert(like, int(0))?
    } else {
        Value::Null
    };
    let made = m.filled(Kind::Array, to.saturating_sub(from), blank)?;
    let items = m.part(id, from as usize..to.min(length) as usize)?;
    m.overwrite(Place::new(made.to_object()?, 0), &items).map(|()| made)
}
