//! How a Python program reads, prints and formats.

use super::int;
use crate::code::{
    library::{ANY, Args, Native, common::*, native},
    machine::{
        Machine,
        console::STANDARD_READER,
        fault::Stop,
        heap::Kind,
        value::{Flow, Stream, Value},
    },
    program::form::Width,
};

const TEXT: &[Kind] = &[Kind::Text];

pub(super) const NATIVES: &[Native] = &[
    native("input raw_input", 1, input),
    // Python 2's `input` works out what it reads.
    native("$number-input", 1, |m, a| {
        let line = input(m, a).and_then(|line| m.string(line))?;
        parse(m, &line, Width::Unbounded).ok_or(Stop::Unfit)
    }),
    native("open", 1, |m, a| {
        if a[0].to_int()? == 0 { Ok(m.console.new_reader()) } else { Err(Stop::Unfit) }
    }),
    native(".readline", 1, |m, a| {
        let line = m.input(a[0])?.line().unwrap_or_default();
        Ok(m.text(&line))
    }),
    native("$next-line", 2, |m, a| {
        let reader = m.heap[a[0].to_object()?].items[1];
        Ok(m.input(reader)?.line().map_or(Value::END, |line| m.text(&line)))
    }),
    native(".read", 1, |m, a| {
        let all = m.input(a[0])?.take(usize::MAX);
        Ok(m.text(&all))
    }),
    native(".readlines", 1, |m, a| collect(m, Kind::List, Some(a[0]))),
    native("print pprint pprint.pprint", ANY, |m, a| {
        let mut option =
            |name, usual: &str| m.keyword(name).map_or(Ok(usual.into()), |text| m.string(text));
        let (separator, end) = (option("sep", " ")?, option("end", "\n")?);
        let stream = m.keyword("file").unwrap_or(Value::Stream(Stream::Out));
        m.keyword("flush");
        let line = join(m, a.0, &separator).and_then(|line| m.string(line))?;
        print(m, stream, &(line + &end)).map(|_| Value::Null)
    }),
    native(".write", 2, |m, a| match m.kind(a[1]) {
        Some(Kind::Text) => m.string(a[1]).and_then(|text| print(m, a[0], &text)),
        _ => Err(m.throw("TypeError")),
    }),
    native("ord", 1, |m, a| match m.len(a[0])? {
        1 => Ok(int(front(m, a)?.to_int()?)),
        _ => Err(m.throw("TypeError")),
    })
    .of(TEXT),
    native("chr", 1, |m, a| Ok(m.make(Kind::Text, vec![Value::int(a[0].to_int()?, Width::Char)]))),
    native("repr", 1, |m, a| m.written(a[0]).map(|text| m.text(&text))),
    native(".split", 2, |m, a| match (m.string(a[0])?, a.given(1)) {
        (_, Some(separator)) if m.len(separator)? == 0 => Err(m.throw("ValueError")),
        (text, Some(separator)) => {
            m.string(separator).and_then(|at| texts(m, Kind::List, text.split(&at)))
        }
        (text, None) => texts(m, Kind::List, text.split_whitespace()),
    })
    .of(TEXT),
    native(".splitlines", 1, |m, a| {
        m.string(a[0]).and_then(|text| texts(m, Kind::List, text.lines()))
    })
    .of(TEXT),
    native(".strip", 2, |m, a| strip(m, a, |text, letters| text.trim_matches(letters))).of(TEXT),
    native(".lstrip", 2, |m, a| strip(m, a, |text, letters| text.trim_start_matches(letters)))
        .of(TEXT),
    native(".rstrip", 2, |m, a| strip(m, a, |text, letters| text.trim_end_matches(letters)))
        .of(TEXT),
    native(".lower", 1, lower_case).of(TEXT),
    native(".decode", 2, itself).of(TEXT),
    native(".join", 2, |m, a| {
        let (separator, items) = (m.string(a[0])?, m.elements(a[1])?);
        let are_texts = items.iter().all(|&item| m.kind(item) == Some(Kind::Text));
        if are_texts { join(m, &items, &separator) } else { Err(m.throw("TypeError")) }
    })
    .of(TEXT),
    native(".format", ANY, format).of(TEXT),
    native("$format", 2, |m, a| {
        m.string(a[1]).and_then(|spec| field(m, a[0], &spec)).map(|text| m.text(&text))
    }),
];

fn input(m: &mut Machine, a: Args) -> Flow {
    if let Some(prompt) = a.given(0) {
        // The space keeps an answer that follows it a word of its own.
        let prompt = m.string(prompt)? + " ";
        print(m, Value::Stream(Stream::Out), &prompt)?;
    }
    read_line(m, Value::Stream(STANDARD_READER))?.ok_or_else(|| m.throw("EOFError"))
}

fn strip(m: &mut Machine, a: Args, cut: for<'t> fn(&'t str, &[char]) -> &'t str) -> Flow {
    let letters = a.given(1).map_or(Ok(" \r\n\t".into()), |given| m.string(given))?;
    let text = m.string(a[0])?;
    Ok(m.text(cut(&text, &letters.chars().collect::<Vec<_>>())))
}

/// One value by a specification such as `>5` or `.2f`.
fn field(m: &mut Machine, value: Value, spec: &str) -> Flow<String> {
    let (sizes, conversion) = match spec.char_indices().last() {
        Some((at, conversion)) if conversion.is_alphabetic() => (&spec[..at], conversion),
        _ => (spec, 's'),
    };
    let is_plain =
        sizes.trim_start_matches(['<', '>']).chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_whole = value.as_whole().is_some();
    if !is_plain || (conversion == 's' && sizes.contains('.')) || (conversion == 'd' && !is_whole) {
        return Err(Stop::Unfit);
    }
    // A text keeps to the left unless it is told otherwise.
    let side = if value.is_number() || sizes.starts_with('>') { "" } else { "<" };
    m.converted(value, &format!("{side}{sizes}"), conversion)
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
