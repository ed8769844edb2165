//! Input and output in Java.

use super::{
    ANY, Args, Native,
    common::*,
    java::{int, number, printed},
    native,
};
use crate::code::{
    machine::{
        Machine,
        fault::Stop,
        heap::Kind,
        value::{Flow, Place, Stream, Value},
    },
    program::form::Width,
};

pub(super) const NATIVES: &[Native] = &[
    // A reader is just the stream that it wraps.
    native(
        "Scanner BufferedReader InputStreamReader DataInputStream BufferedInputStream FileInputStream \
         PrintStream FileOutputStream StreamTokenizer",
        2,
        |_, a| if let Value::Stream(_) = a[0] { Ok(a[0]) } else { Err(Stop::Unfit) },
    ),
    native("PrintWriter BufferedWriter OutputStreamWriter BufferedOutputStream", 2, |_, a| match (
        a[0], a[1],
    ) {
        (Value::Stream(Stream::Ignored), _) => Ok(a[0]),
        (Value::Stream(_), Value::Int { n: 1, width: Width::Bool, .. }) => {
            Ok(Value::Stream(Stream::Flushing))
        }
        (Value::Stream(_), _) => Ok(Value::Stream(Stream::Buffered)),
        _ => Err(Stop::Unfit),
    }),
    native(".flush .close", 1, |m, a| Ok(flush(m, a[0]))),
    native("StringTokenizer", 2, |m, a| match a.given(0) {
        _ if a.len() == 2 && !m.string(a[1])?.contains(' ') => Err(Stop::Unfit),
        Some(text) => {
            m.string(text).and_then(|text| texts(m, Kind::Iterator, text.split_whitespace()))
        }
        None => Err(m.throw("NullPointerException")),
    }),
    native(".next .nextElement", 1, word),
    native(".nextToken", 1, |m, a| {
        // Of the readers, only a `StreamTokenizer` has this, and it says what kind of token it read.
        let Value::Stream(_) = a[0] else { return word(m, a) };
        let Some(word) = m.console.word() else { return Ok(int(-1)) };
        let number = parse(m, &word, Width::I64).ok_or(Stop::Unfit)?;
        m.console.token = m.convert(Value::float(0.0), number)?;
        Ok(int(-2))
    }),
    native("$nval", 1, |m, a| {
        if let Value::Stream(_) = a[0] { Ok(m.console.token) } else { Err(Stop::Unfit) }
    }),
    native(".nextInt", 1, |m, a| word(m, a).and_then(|word| number(m, word, Width::I32))),
    native(".nextLong", 1, |m, a| word(m, a).and_then(|word| number(m, word, Width::I64))),
    native(".hasMoreTokens .hasMoreElements .hasNext .hasNextInt .hasNextLong", 1, |m, a| {
        Ok(Value::bool(
            m.len(a[0]).map_or(!m.console.unread().trim().is_empty(), |count| count > 0),
        ))
    }),
    native(".readLine", 1, |m, _| Ok(read_line(m).unwrap_or(Value::Null))),
    native(".nextLine", 1, |m, _| read_line(m).ok_or_else(|| m.throw("NoSuchElementException"))),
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
    native(".print", 2, |m, a| printed(m, a[1]).and_then(|text| write(m, a[0], &text))),
    native(".write", 2, |m, a| {
        let text = if a[1].is_number() { m.converted(a[1], "", 'c')? } else { printed(m, a[1])? };
        write(m, a[0], &text)
    }),
    native(".println .newLine", 2, |m, a| {
        let text = a.0.get(1).map_or(Ok(String::new()), |&value| printed(m, value))?;
        write_whole(m, a[0], &(text + "\n"))
    }),
    native(".printf .format", ANY, |m, a| {
        m.formatted(a[1], a.from(2)).and_then(|text| write_whole(m, a[0], &text))
    }),
];

fn word(m: &mut Machine, a: Args) -> Flow {
    let word = match a[0] {
        Value::Stream(_) => m.console.word().map(|word| m.text(&word)),
        _ if m.len(a[0])? == 0 => None,
        _ => Some(pop_front(m, a)?),
    };
    word.ok_or_else(|| m.throw("NoSuchElementException"))
}

fn flush(m: &mut Machine, stream: Value) -> Value {
    if let Value::Stream(Stream::Buffered | Stream::Flushing) = stream {
        let text = std::mem::take(&mut m.console.buffer);
        m.console.print(&text);
    }
    stream
}

pub(super) fn write(m: &mut Machine, stream: Value, text: &str) -> Flow {
    let is_flushing = matches!(stream, Value::Stream(Stream::Flushing));
    print(m, if is_flushing { Value::Stream(Stream::Buffered) } else { stream }, text)
        .map(|_| stream)
}

fn write_whole(m: &mut Machine, stream: Value, text: &str) -> Flow {
    write(m, stream, text)?;
    Ok(if let Value::Stream(Stream::Flushing) = stream { flush(m, stream) } else { stream })
}
