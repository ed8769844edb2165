//! Text to expression. It takes a line as it stands in a Java, C, Python or JavaScript solution.

use super::expression::{Expression, Operator};
use crate::{input::plain_character, limits};
use serde::Serialize;
use winnow::{
    ModalResult, Parser,
    ascii::digit1,
    combinator::{alt, cut_err, dispatch, eof, fail, opt, peek, preceded, separated, terminated},
    error::ContextError,
    token::{any, one_of, rest, take_while},
};

/// What should have stood where a formula stops making sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Expected {
    /// A number, a name or an opening bracket.
    Value,
    KnownName,
    SmallerNumber,
    LessNesting,
    OpeningParenthesis,
    ClosingParenthesis,
    OpeningSquare,
    ClosingSquare,
    ClosingBrace,
    Comma,
    Colon,
    Else,
    /// An operator, or the end of the line.
    Operator,
}

type Failure = winnow::error::ErrMode<ContextError<Expected>>;
type Parsed<T> = ModalResult<T, ContextError<Expected>>;

const ROW_NAMES: [&str; 6] = ["nums", "arr", "a", "piles", "stones", "values"];
const TABLE_NAMES: [&str; 3] = ["dp", "f", "memo"];

/// The expression, or the column (from 1) at which it goes wrong and what was expected there.
pub(super) fn parse(text: &str) -> Result<Expression, (usize, Expected)> {
    // One byte a character, so that an offset is a column.
    let plain = |c| {
        plain_character(c).map_or(' ', |c| {
            if c == '×' {
                '*'
            } else if c.is_ascii() {
                c
            } else {
                '@'
            }
        })
    };
    let text: String = text.chars().map(plain).collect();
    line.parse(&text).map_err(|error| {
        (error.offset() + 1, error.inner().context().next().copied().unwrap_or(Expected::Value))
    })
}

fn line(input: &mut &str) -> Parsed<Expression> {
    let index = || (symbol("["), name, symbol("]"));
    let assignment = (
        name.verify(|name| TABLE_NAMES.contains(name)),
        index(),
        index(),
        "=",
        peek(any.verify(|&c| c != '=')),
        space,
    );
    (space, opt(keyword("return")), opt(assignment)).parse_next(input)?;
    let formula = expression(input, 0)?;
    (opt(symbol(";")), opt((alt(("//", "#")), rest)), cut_err(eof).context(Expected::Operator))
        .parse_next(input)?;
    Ok(formula)
}

fn space(input: &mut &str) -> Parsed<()> {
    take_while(0.., |c| c <= ' ').void().parse_next(input)
}

fn symbol<'a>(text: &'static str) -> impl Parser<&'a str, &'a str, Failure> {
    terminated(text, space)
}

fn expect(input: &mut &str, text: &'static str, expected: Expected) -> Parsed<()> {
    cut_err(symbol(text)).context(expected).void().parse_next(input)
}

fn refuse<T>(input: &mut &str, expected: Expected) -> Parsed<T> {
    cut_err(fail).context(expected).parse_next(input)
}

/// A name, with its qualifiers, as in `Math.max`, `std::max` and `nums.length`.
fn name<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let word = (
        one_of(|c: char| c.is_ascii_alphabetic()),
        take_while(0.., |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.'),
    );
    terminated(preceded(opt(alt(("std::", "Math."))), word.take()), space).parse_next(input)
}

fn keyword<'a>(word: &'static str) -> impl Parser<&'a str, &'a str, Failure> {
    name.verify(move |name: &str| name == word)
}

fn expression(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let first = binary(input, depth, 0)?;
    if opt(symbol("?")).parse_next(input)?.is_some() {
        let then = expression(input, depth + 1)?;
        expect(input, ":", Expected::Colon)?;
        return Ok(Expression::Choice(Box::new([first, then, expression(input, depth + 1)?])));
    }
    if opt(keyword("if")).parse_next(input)?.is_some() {
        let condition = binary(input, depth, 0)?;
        cut_err(keyword("else")).context(Expected::Else).parse_next(input)?;
        return Ok(Expression::Choice(Box::new([condition, first, expression(input, depth + 1)?])));
    }
    Ok(first)
}

/// The operators of each precedence, loosest first. A longer spelling comes before its prefix.
const LEVELS: [&[(&str, Operator)]; 4] = [
    &[
        ("===", Operator::Equal),
        ("==", Operator::Equal),
        ("!==", Operator::Unequal),
        ("!=", Operator::Unequal),
    ],
    &[
        ("<=", Operator::AtMost),
        ("<", Operator::Less),
        (">=", Operator::AtLeast),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply)],
];

fn binary(input: &mut &str, depth: usize, level: usize) -> Parsed<Expression> {
    let Some(operators) = LEVELS.get(level) else { return atom(input, depth) };
    let mut left = binary(input, depth, level + 1)?;
    while let Some(&(text, operator)) = operators.iter().find(|(text, _)| input.starts_with(text)) {
        symbol(text).parse_next(input)?;
        left = Expression::Binary(operator, Box::new([left, binary(input, depth, level + 1)?]));
    }
    Ok(left)
}

fn atom(input: &mut &str, depth: usize) -> Parsed<Expression> {
    if depth >= limits::NESTING {
        return refuse(input, Expected::LessNesting);
    }
    let number = digit1.parse_to::<i64>().verify(|&value| value <= limits::MAGNITUDE);
    let mut number = terminated(
        cut_err(number).context(Expected::SmallerNumber),
        (take_while(0..=2, 'L'), space),
    )
    .map(Expression::Number);
    dispatch! { peek(opt(any));
        Some('0'..='9') => number.by_ref(),
        Some('-') => preceded(symbol("-"), |input: &mut &str| atom(input, depth + 1)).map(|inner| Expression::Negated(Box::new(inner))),
        Some('+') => preceded(symbol("+"), |input: &mut &str| atom(input, depth + 1)),
        Some('(') => |input: &mut &str| in_parentheses(input, &|input| expression(input, depth + 1)),
        Some('a'..='z' | 'A'..='Z') => |input: &mut &str| named(input, depth + 1),
        _ => cut_err(fail).context(Expected::Value),
    }
    .parse_next(input)
}

fn in_parentheses<T>(input: &mut &str, inside: &dyn Fn(&mut &str) -> Parsed<T>) -> Parsed<T> {
    expect(input, "(", Expected::OpeningParenthesis)?;
    let value = inside(input)?;
    expect(input, ")", Expected::ClosingParenthesis).map(|()| value)
}

fn index(input: &mut &str, depth: usize) -> Parsed<Expression> {
    expect(input, "[", Expected::OpeningSquare)?;
    let value = expression(input, depth)?;
    expect(input, "]", Expected::ClosingSquare).map(|()| value)
}

fn row_name<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    name.verify(|name| ROW_NAMES.contains(name)).parse_next(input)
}

fn named(input: &mut &str, depth: usize) -> Parsed<Expression> {
    let start = *input;
    Ok(match opt(name).parse_next(input)?.unwrap_or_default() {
        "i" | "l" | "left" => Expression::I,
        "j" | "r" | "right" => Expression::J,
        "n" => Expression::N,
        "len" => in_parentheses(input, &|input| {
            cut_err(row_name).context(Expected::KnownName).value(Expression::N).parse_next(input)
        })?,
        "max" => Expression::Max(in_parentheses(input, &|input| options(input, depth))?),
        "min" => Expression::Min(in_parentheses(input, &|input| options(input, depth))?),
        "abs" | "llabs" => {
            Expression::Abs(Box::new(in_parentheses(input, &|input| expression(input, depth))?))
        }
        "sum" => Expression::Sum(Box::new(in_parentheses(input, &|input| ends(input, depth))?)),
        name if ROW_NAMES.contains(&name) => Expression::Coin(Box::new(index(input, depth)?)),
        name if TABLE_NAMES.contains(&name) => {
            Expression::Cell(Box::new([index(input, depth)?, index(input, depth)?]))
        }
        name if name.strip_suffix(".length").is_some_and(|row| ROW_NAMES.contains(&row)) => {
            Expression::N
        }
        _ => {
            *input = start;
            return refuse(input, Expected::KnownName);
        }
    })
}

/// Two values or more, which C++ may put in braces and Python in a list.
fn options(input: &mut &str, depth: usize) -> Parsed<Vec<Expression>> {
    let wrapper = opt(alt((symbol("{"), symbol("[")))).parse_next(input)?;
    let options: Vec<_> = separated(1.., |input: &mut &str| expression(input, depth), symbol(","))
        .parse_next(input)?;
    match wrapper {
        _ if options.len() < 2 => return refuse(input, Expected::Comma),
        Some("{") => expect(input, "}", Expected::ClosingBrace)?,
        Some(_) => expect(input, "]", Expected::ClosingSquare)?,
        None => {}
    }
    Ok(options)
}

/// `l, r` with both ends included, or Python's slice `nums[l:r]`, which leaves out its end.
fn ends(input: &mut &str, depth: usize) -> Parsed<[Expression; 2]> {
    let is_slice =
        input.split(']').next().is_some_and(|index| index.contains(':') && !index.contains('?'));
    if !is_slice || opt((row_name, symbol("["))).parse_next(input)?.is_none() {
        let from = expression(input, depth)?;
        expect(input, ",", Expected::Comma)?;
        return Ok([from, expression(input, depth)?]);
    }
    let from = expression(input, depth)?;
    expect(input, ":", Expected::Colon)?;
    let after = expression(input, depth)?;
    expect(input, "]", Expected::ClosingSquare)?;
    Ok([from, Expression::Binary(Operator::Subtract, Box::new([after, Expression::Number(1)]))])
}
