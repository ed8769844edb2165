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

/// A judge imports all of these, so their names are known with or without the module's.
pub(super) const MODULES: &str = "sys. math. itertools. functools. collections. operator. copy.";

const fn int(n: i64) -> Value {
    Value::int(n, Width::Unbounded)
}

pub(super) const CONSTANTS: Constants = &[
    ("inf", Value::float(f64::INFINITY)),
    ("maxsize maxint", int(i64::MAX)),
    ("stdin stdin.buffer", Value::Stream(Stream::In)),
    ("stdout", Value::Stream(Stream::Out)),
    ("stderr", Value::Stream(Stream::Ignored)),
];

pub(super) const NATIVES: &[Native] = &[
    native("max", ANY, |m, a| extreme(m, a, Ordering::Greater)),
    native("min", ANY, |m, a| extreme(m, a, Ordering::Less)),
    native("range xrange", 3, |m, a| counted(m, Kind::List, a.0)),
    native("len", 1, length),
    native("abs", 1, abs),
    native("sum", 2, |m, a| {
        m.elements(a[0]).and_then(|items| total(m, a.given(1).unwrap_or(int(0)), &items))
    }),
    native("int long", 1, to_int),
    native("float", 1, |m, a| match a[0].as_float() {
        Some(number) => Ok(Value::Float(number, a[0].origin())),
        None => m.string(a[0])?.trim().parse().map(Value::float).map_err(|_| m.throw("ValueError")),
    }),
    native("bool", 1, |m, a| m.is_true(a[0]).map(Value::bool)),
    native("str", 1, to_text),
    native("list", 1, |m, a| collect(m, Kind::List, a.given(0))),
    native("deque", 1, |m, a| collect(m, Kind::List, a.given(0))),
    native("tuple", 1, |m, a| collect(m, Kind::Tuple, a.given(0))),
    native("set $set", 1, |m, a| collect(m, Kind::Set, a.given(0))),
    native("iter $iter", 1, |m, a| collect(m, Kind::Iterator, a.given(0))),
    native("dict OrderedDict", 1, |m, a| map_from(m, a.given(0))),
    native("defaultdict", 1, |m, a| {
        Ok(Value::Object(m.heap.add(Object { fill: a[0], ..Object::new(Kind::Map, Vec::new()) })))
    }),
    native("Counter", 1, |m, a| {
        let counter = m.make(Kind::Counter, Vec::new());
        for item in a.given(0).map_or(Ok(Vec::new()), |values| m.elements(values))? {
            let count = m.item(counter, item)?.to_int()?;
            m.put(counter.to_object()?, item, int(count + 1))?;
        }
        Ok(counter)
    }),
    native("next", 2, |m, a| match m.len(a[0])? {
        0 if a.len() == 2 => Ok(a[1]),
        0 => Err(m.throw("StopIteration")),
        _ => pop_front(m, a),
    }),
    native("enumerate", 2, |m, a| {
        let start = m.keyword("start").or(a.given(1)).map_or(Ok(0), Value::to_int)?;
        let pairs = (start..i64::MAX).zip(m.elements(a[0])?);
        let pairs =
            pairs.map(|(index, item)| m.make(Kind::Tuple, vec![int(index), item])).collect();
        Ok(m.make(Kind::Iterator, pairs))
    }),
    native("zip", ANY, |m, a| zipped(m, a.0, |m, row| Ok(m.make(Kind::Tuple, row)))),
    native("map", ANY, |m, a| zipped(m, a.from(1), |m, row| m.apply(a[0], &row))),
    native("filter", 2, |m, a| filtered(m, a[0], a[1])),
    native("reduce", 3, |m, a| folded(m, a[0], a[1], a.given(2))),
    native("accumulate", 2, |m, a| {
        let initial = m.keyword("initial").filter(|initial| !initial.is_nothing());
        let mut sums: Vec<_> = initial.into_iter().chain(m.elements(a[0])?).collect();
        for index in 1..sums.len() {
            let pair = [sums[index - 1], sums[index]];
            sums[index] = match a.given(1) {
                Some(function) => m.apply(function, &pair)?,
                None => m.operate(Operation::Add, pair[0], pair[1])?,
            };
        }
        Ok(m.make(Kind::Iterator, sums))
    }),
    native("product", 2, |m, a| {
        let (mut pairs, firsts, seconds) = (Vec::new(), m.elements(a[0])?, m.elements(a[1])?);
        m.reserve(8 * firsts.len().saturating_mul(seconds.len()).min(1 << 24))?;
        for first in firsts {
            pairs.extend(seconds.iter().map(|&second| m.make(Kind::Tuple, vec![first, second])));
        }
        Ok(m.make(Kind::Iterator, pairs))
    }),
    native("reversed", 1, |m, a| {
        collect(m, Kind::Iterator, Some(a[0])).and_then(|all| reverse(m, Args(&[all])))
    }),
    native("sorted", 1, |m, a| {
        let keywords = std::mem::take(&mut m.keywords);
        let list = collect(m, Kind::List, Some(a[0]))?;
        m.keywords = keywords;
        sort(m, Args(&[list])).map(|_| list)
    }),
    native("any", 1, |m, a| {
        m.elements(a[0]).and_then(|items| has_truth(m, &items, true)).map(Value::bool)
    }),
    native("all", 1, |m, a| {
        m.elements(a[0]).and_then(|items| has_truth(m, &items, false)).map(|has| Value::bool(!has))
    }),
    native("divmod", 2, |m, a| {
        let parts = vec![
            m.operate(Operation::FloorDivide, a[0], a[1])?,
            m.operate(Operation::Remainder, a[0], a[1])?,
        ];
        Ok(m.make(Kind::Tuple, parts))
    }),
    native("math.pow", 2, power),
    native("pow", 2, |m, a| m.operate(Operation::Power, a[0], a[1])),
    native("add", 2, |m, a| m.operate(Operation::Add, a[0], a[1])),
    native("floor", 1, |m, a| {
        real(m, a[0], f64::floor).and_then(|whole| to_int(m, Args(&[whole])))
    }),
    native("ceil", 1, |m, a| real(m, a[0], f64::ceil).and_then(|whole| to_int(m, Args(&[whole])))),
    native("round", 1, |m, a| {
        real(m, a[0], f64::round_ties_even).and_then(|whole| to_int(m, Args(&[whole])))
    }),
    native("ord", 1, |m, a| Ok(int(front(m, a)?.to_int()?))),
    native("chr", 1, |m, a| Ok(m.make(Kind::Text, vec![Value::int(a[0].to_int()?, Width::Char)]))),
    native("deepcopy", 1, |m, a| m.copy(a[0])),
    native(".copy copy", 1, shallow_copy),
    native(
        "setrecursionlimit gc.collect gc.disable threading.stack_size stdout.flush .flush",
        1,
        ignore,
    ),
    native("exit quit", 1, exit),
    native("input raw_input", 0, |m, _| read_line(m).ok_or_else(|| m.throw("EOFError"))),
    native("open", 1, |_, a| {
        if a[0].to_int()? == 0 { Ok(Value::Stream(Stream::In)) } else { Err(Stop::Unfit) }
    }),
    native(".readline stdin.readline stdin.buffer.readline", 1, |m, _| {
        let line = m.console.line().unwrap_or_default();
        Ok(m.text(&line))
    }),
    native(".read stdin.read stdin.buffer.read", 1, read_all),
    native(".readlines stdin.readlines stdin.buffer.readlines", 1, |m, _| {
        collect(m, Kind::List, Some(Value::Stream(Stream::In)))
    }),
    native("print pprint pprint.pprint", ANY, |m, a| {
        let mut option =
            |name, usual: &str| m.keyword(name).map_or(Ok(usual.into()), |text| m.string(text));
        let (separator, end) = (option("sep", " ")?, option("end", "\n")?);
        let stream = m.keyword("file").unwrap_or(Value::Stream(Stream::Out));
        m.keyword("flush");
        let line = join(m, a.0, &separator).and_then(|line| m.string(line))?;
        print(m, stream, &(line + &end)).map(|_| Value::Null)
    }),
    native(".write", 2, |m, a| m.string(a[1]).and_then(|text| print(m, a[0], &text))),
    native(".append", 2, push),
    native(".appendleft", 2, push_front),
    native(".popleft", 1, pop_front),
    native(".extend", 2, |m, a| m.extend(a[0].to_object()?, a[1])),
    native(".insert", 3, |m, a| {
        m.insert(a[0].to_object()?, bound(a[1].to_int()?, m.len(a[0])?, 0), a[2])
    }),
    native(".pop $delete", 3, remove),
    native(".remove", 2, |m, a| match m.kind(a[0]) {
        Some(Kind::Set) => remove(m, a),
        _ => position(m, a)
            .and_then(|index| m.remove(a[0].to_object()?, index.to_int()?))
            .map(|_| Value::Null),
    }),
    native(".index", 3, position),
    native(".find", 3, index_of),
    native(".count", 2, |m, a| {
        let items = m.elements(a[0])?;
        if m.kind(a[0]) == Some(Kind::Text) && m.len(a[1])? != 1 {
            return Err(Stop::Unfit);
        }
        items
            .into_iter()
            .try_fold(0, |count, item| Ok(count + i64::from(m.alike(item, a[1])?)))
            .map(int)
    }),
    native(".reverse", 1, |m, a| reverse(m, a).map(|_| Value::Null)),
    native(".sort", 1, sort),
    native(".clear", 1, clear),
    native(".add", 2, |m, a| add(m, a[0], a[1]).map(|_| Value::Null)),
    native(".get", 3, |m, a| {
        Ok(m.get(a[0].to_object()?, a[1])?.or(a.given(2)).unwrap_or(Value::Null))
    }),
    native(".setdefault", 3, |m, a| match m.get(a[0].to_object()?, a[1])? {
        Some(value) => Ok(value),
        None => m.put(a[0].to_object()?, a[1], a[2]).map(|_| a[2]),
    }),
    native(".has_key $contains", 2, contains),
    native(".keys", 1, |m, a| keys(m, a[0]).map(|all| m.make(Kind::List, all))),
    native(".values", 1, |m, a| values(m, a[0]).map(|all| m.make(Kind::List, all))),
    native(".items .iteritems", 1, |m, a| {
        m.entries(a[0].to_object()?).map(|all| m.make(Kind::List, all))
    }),
    native(".cache_clear", 1, |m, a| m.clear_cache(a[0])),
    native(".split", 2, |m, a| match (m.string(a[0])?, a.given(1)) {
        (text, Some(separator)) => {
            m.string(separator).and_then(|at| texts(m, Kind::List, text.split(&at)))
        }
        (text, None) => texts(m, Kind::List, text.split_whitespace()),
    }),
    native(".splitlines", 1, |m, a| {
        m.string(a[0]).and_then(|text| texts(m, Kind::List, text.lines()))
    }),
    native(".strip", 1, trim),
    native(".rstrip", 2, |m, a| {
        let (text, letters) =
            (m.string(a[0])?, a.given(1).map_or(Ok(" \r\n\t".into()), |given| m.string(given))?);
        Ok(m.text(text.trim_end_matches(|letter| letters.contains(letter))))
    }),
    native(".lower", 1, lower_case),
    native(".decode", 2, itself),
    native(".join", 2, |m, a| {
        let (separator, items) = (m.string(a[0])?, m.elements(a[1])?);
        join(m, &items, &separator)
    }),
    native(".format", ANY, format),
    native("$format", 2, |m, a| {
        m.string(a[1]).and_then(|spec| field(m, a[0], &spec)).map(|text| m.text(&text))
    }),
    native("$module-name", 0, |m, _| {
        Ok(m.text(if m.barred.is_some() { "solution" } else { "__main__" }))
    }),
    native("$dict", ANY, |m, a| map_of(m, Kind::Map, a.0)),
    native("$unpack", 2, |m, a| {
        let items = m.elements(a[0])?;
        let fits = a.given(1).is_none_or(|count| count.to_int() == Ok(items.len() as i64));
        if fits { Ok(m.make(Kind::List, items)) } else { Err(m.throw("ValueError")) }
    }),
    native("$slice", 4, slice),
    native("$set-slice", 4, |m, a| {
        let (length, items) = (m.len(a[0])?, m.elements(a[3])?);
        let start = bound(a.int_or(1, 0)?, length, 0);
        let end = bound(a.int_or(2, i64::MAX)?, length, 0).max(start);
        m.splice(a[0].to_object()?, start..end, &items).map(|_| Value::Null)
    }),
    // Python 2 divides whole numbers to a whole number.
    native("$divide", 2, |m, a| {
        let are_whole = a.0.iter().all(|value| value.as_whole().is_some());
        m.operate(if are_whole { Operation::FloorDivide } else { Operation::Divide }, a[0], a[1])
    }),
];

#[inline]
fn extreme(m: &mut Machine, a: Args, wanted: Ordering) -> Flow {
    if a.len() > 1 && m.keywords.is_empty() {
        return best(m, a.0, a.0, wanted);
    }
    let (key, default) = (m.keyword("key"), m.keyword("default"));
    let options = if a.len() == 1 { m.elements(a[0])? } else { a.0.into() };
    match default {
        Some(default) if options.is_empty() => Ok(default),
        _ => ranks(m, &options, key).and_then(|ranks| best(m, &options, &ranks, wanted)),
    }
}

fn ranks(m: &mut Machine, items: &[Value], key: Option<Value>) -> Flow<Vec<Value>> {
    items.iter().map(|&item| key.map_or(Ok(item), |key| m.apply(key, &[item]))).collect()
}

fn sort(m: &mut Machine, a: Args) -> Flow {
    let (key, reverse) = (m.keyword("key"), m.keyword("reverse"));
    let is_reversed = reverse.map_or(Ok(false), |reverse| m.is_true(reverse))?;
    let items = m.items(a[0].to_object()?)?;
    let mut ranked: Vec<_> = ranks(m, &items, key)?.into_iter().zip(items).collect();
    m.sort(&mut ranked, &mut |m, x, y| {
        if is_reversed { m.ordering(y.0, x.0) } else { m.ordering(x.0, y.0) }
    })?;
    let items: Vec<_> = ranked.into_iter().map(|(_, item)| item).collect();
    m.overwrite(Place::new(a[0].to_object()?, 0), &items).map(|()| Value::Null)
}

fn to_int(m: &mut Machine, a: Args) -> Flow {
    let whole = match a[0] {
        Value::Undefined => Some(0),
        Value::Float(number, _) if !number.is_finite() => return Err(m.throw("OverflowError")),
        Value::Float(number, _) => Some(number as i128),
        Value::Object(_) => {
            let text = m.string(a[0])?;
            return parse(m, &text, Width::Unbounded).ok_or_else(|| m.throw("ValueError"));
        }
        value => value.as_whole(),
    };
    let value = whole.and_then(|whole| Value::whole(whole, Width::Unbounded));
    Ok(value.ok_or(Stop::Unfit)?.with_origin(a[0].origin()))
}

fn has_truth(m: &mut Machine, items: &[Value], truth: bool) -> Flow<bool> {
    items.iter().try_fold(false, |has, &item| Ok(has || m.is_true(item)? == truth))
}

fn zipped(
    m: &mut Machine,
    lists: &[Value],
    mut make: impl FnMut(&mut Machine, Vec<Value>) -> Flow,
) -> Flow {
    // An iterator that is given twice, or that is longer than the rest, would be read by turns.
    let iterators = lists.iter().filter(|&&list| m.kind(list) == Some(Kind::Iterator));
    let ids: Vec<_> = iterators.map(|list| list.to_object()).collect();
    if ids.len() > 1 && ids[1..].contains(&ids[0]) {
        return Err(Stop::Unfit);
    }
    let lists: Vec<_> = lists.iter().map(|&list| m.elements(list)).collect::<Flow<_>>()?;
    let rows = 0..lists.iter().map(Vec::len).min().unwrap_or(0);
    let items = rows
        .map(|row| make(m, lists.iter().map(|list| list[row]).collect()))
        .collect::<Flow<_>>()?;
    Ok(m.make(Kind::Iterator, items))
}

fn position(m: &mut Machine, a: Args) -> Flow {
    let index = index_of(m, a)?;
    if index.to_int()? < 0 { Err(m.throw("ValueError")) } else { Ok(index) }
}

fn remove(m: &mut Machine, a: Args) -> Flow {
    let (id, length) = (a[0].to_object()?, m.len(a[0])? as i64);
    if m.heap[id].kind.has_keys() {
        let value = m.delete(id, *a.0.get(1).ok_or(Stop::Unfit)?)?;
        return value.or(a.0.get(2).copied()).ok_or_else(|| missing(m, a[1]));
    }
    let index = a.int_or(1, -1)?;
    m.remove(id, if (-length..0).contains(&index) { index + length } else { index })
}

/// A slice's bound, counted from the start and brought within the list. `shift` is -1 backwards.
fn bound(index: i64, length: usize, shift: i64) -> i64 {
    let length = length as i64;
    (if index < 0 { index + length } else { index }).clamp(shift, length + shift)
}

fn slice(m: &mut Machine, a: Args) -> Flow {
    let (id, length, step) = (a[0].to_object()?, m.len(a[0])?, a.int_or(3, 1)?);
    let (first, last, shift) = if step < 0 { (i64::MAX, i64::MIN, -1) } else { (0, i64::MAX, 0) };
    let bounds =
        [bound(a.int_or(1, first)?, length, shift), bound(a.int_or(2, last)?, length, shift), step];
    let kind = m.heap[id].kind;
    let items = m.items(id)?;
    let items = m.range(&bounds.map(int))?.map(|index| items[index as usize]).collect();
    if kind.has_keys() {
        Err(Stop::Unfit)
    } else {
        Ok(m.make(if kind == Kind::Iterator { Kind::List } else { kind }, items))
    }
}

/// One value by a specification such as `>5` or `.2f`.
fn field(m: &mut Machine, value: Value, spec: &str) -> Flow<String> {
    match spec.char_indices().last() {
        Some((at, conversion)) if conversion.is_alphabetic() => {
            m.converted(value, &spec[..at], conversion)
        }
        _ => m.converted(value, spec, 's'),
    }
}

fn format(m: &mut Machine, a: Args) -> Flow {
    let pattern = m.string(a[0])?;
    let mut pieces = pattern.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (turn, piece) in pieces.enumerate() {
        let (inside, after) = piece.split_once('}').ok_or(Stop::Unfit)?;
        let (name, spec) = inside.split_once(':').unwrap_or((inside, ""));
        let index = if name.is_empty() { Ok(turn) } else { name.parse() };
        let value =
            index.ok().and_then(|index| a.from(1).get(index).copied()).or_else(|| m.keyword(name));
        text += &(field(m, value.ok_or(Stop::Unfit)?, spec)? + after);
    }
    Ok(m.text(&text))
}
