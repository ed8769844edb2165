//! A parsed formula, and the same in the interpreter's intermediate form.

use crate::{
    code::{
        Form, Op,
        program::form::{
            Operation::{self, *},
            Width,
        },
    },
    limits,
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Expression {
    Number(i64),
    I,
    J,
    N,
    Coin(Box<Expression>),
    Cell(Box<[Expression; 2]>),
    Sum(Box<[Expression; 2]>),
    Negated(Box<Expression>),
    Abs(Box<Expression>),
    Max(Vec<Expression>),
    Min(Vec<Expression>),
    Binary(Operation, Box<[Expression; 2]>),
    /// The condition, the value if it holds, and the value if not.
    Conditional(Box<[Expression; 3]>),
}

/// Why a cell has no value, or the wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    Differs {
        value: i64,
        right: i64,
    },
    Unfilled {
        i: usize,
        j: usize,
    },
    OutsideTable {
        i: i64,
        j: i64,
    },
    OutsideRow {
        index: i64,
    },
    /// A value passed the limit up to which numbers are exact.
    Overflow,
}

impl Fault {
    /// A formula that cannot go on returns the indices that it wanted, and none after an overflow.
    pub(super) fn of(wanted: &[i64], n: usize) -> Self {
        match *wanted {
            [i, j] if 0 <= i && i <= j && j < n as i64 => {
                Self::Unfilled { i: i as usize, j: j as usize }
            }
            [i, j] => Self::OutsideTable { i, j },
            [index] => Self::OutsideRow { index },
            _ => Self::Overflow,
        }
    }
}

fn name(name: &str) -> Form {
    Form::new(Op::Name(name.into()), [])
}

fn number(value: i64) -> Form {
    Form::new(Op::Int(value.to_string(), Width::Unbounded), [])
}

fn binary(a: &Form, operation: Operation, b: &Form) -> Form {
    Form::new(Op::Binary(operation), [a.clone(), b.clone()])
}

fn call(function: &str, args: impl IntoIterator<Item = Form>) -> Form {
    Form::new(Op::Call, [name(function)].into_iter().chain(args).collect::<Vec<_>>())
}

/// Works each value out once, for a form that uses it more often. `depth` keeps the names apart.
fn with<const N: usize>(
    values: [Form; N],
    depth: usize,
    used: impl FnOnce([Form; N]) -> Form,
) -> Form {
    let names: [_; N] = std::array::from_fn(|index| format!("${depth}.{index}"));
    let kept =
        names.iter().zip(values).map(|(own, value)| Form::new(Op::Declare(own.clone()), [value]));
    let last = used(names.each_ref().map(|own| name(own)));
    Form::new(Op::Block, kept.chain([last]).collect::<Vec<_>>())
}

fn unless(tests: impl IntoIterator<Item = Form>, wanted: &[Form], value: Form) -> Form {
    let any = tests.into_iter().reduce(|a, b| Form::new(Op::Or, [a, b]));
    let stop = Form::new(Op::Leave("return".into()), [call("$tuple", wanted.to_vec())]);
    Form::new(Op::If, [any.expect("there is a test"), stop, value])
}

fn in_row(index: &Form, value: Form) -> Form {
    let tests = [binary(index, Less, &number(0)), binary(index, AtLeast, &name("n"))];
    unless(tests, std::slice::from_ref(index), value)
}

fn look_up(table: &str, [i, j]: &[Form; 2]) -> Form {
    Form::new(Op::Index, [name(table), binary(&binary(i, Multiply, &name("n")), Add, j)])
}

fn cell(ends: [Form; 2], depth: usize) -> Form {
    let [i, j] = &ends;
    let filled = with([look_up("dp", &ends)], depth + 1, |[held]| {
        unless([binary(&held, Same, &Form::new(Op::Null, []))], &ends, held)
    });
    let outside =
        [binary(i, Less, &number(0)), binary(i, Greater, j), binary(j, AtLeast, &name("n"))];
    let is_empty = binary(&binary(j, Add, &number(1)), Equal, i);
    Form::new(Op::If, [is_empty, number(0), unless(outside, &ends, filled)])
}

fn sum(ends: [Form; 2]) -> Form {
    let [from, to] = &ends;
    Form::new(
        Op::If,
        [binary(to, Less, from), number(0), in_row(from, in_row(to, look_up("sums", &ends)))],
    )
}

fn exact([value]: [Form; 1]) -> Form {
    let [least, most] = [-limits::MAGNITUDE, limits::MAGNITUDE].map(number);
    unless([binary(&value, Less, &least), binary(&value, Greater, &most)], &[], value)
}

impl Expression {
    /// In the terms of `CellFunctions`. `depth` is how far down it stands in its formula.
    pub fn lowered(&self, depth: usize) -> Form {
        let lower = |part: &Self| part.lowered(depth + 1);
        match self {
            Self::Number(value) => number(*value),
            Self::I => name("i"),
            Self::J => name("j"),
            Self::N => name("n"),
            Self::Coin(index) => with([lower(index)], depth, |[index]| {
                in_row(&index, Form::new(Op::Index, [name("nums"), index.clone()]))
            }),
            Self::Cell(ends) => with(ends.each_ref().map(lower), depth, |ends| cell(ends, depth)),
            Self::Sum(ends) => with(ends.each_ref().map(lower), depth, sum),
            Self::Negated(inner) => call("$negate", [lower(inner)]),
            Self::Abs(inner) => call("abs", [lower(inner)]),
            Self::Max(options) => call("max", options.iter().map(lower)),
            Self::Min(options) => call("min", options.iter().map(lower)),
            Self::Conditional(parts) => Form::new(Op::If, parts.each_ref().map(lower)),
            Self::Binary(operation, sides) => {
                let value = Form::new(Op::Binary(*operation), sides.each_ref().map(lower));
                if operation.compares() {
                    Form::new(Op::If, [value, number(1), number(0)])
                } else {
                    with([value], depth, exact)
                }
            }
        }
    }
}
