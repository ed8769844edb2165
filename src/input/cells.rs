//! Decides what ends a cell, from the body as a whole, and cuts its lines into cells.

use super::{
    ReadOptions,
    body::{Body, Form},
    spelling::{is_lead, is_plain_or_grouped, may_be_one_number, plain, starts_with_group},
    text::*,
};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// What stands between cells. A body is cut at the last of these that it holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Delimiter {
    /// Each line is one cell.
    LineEnd,
    Space,
    Comma,
    /// A comma, unless it has a digit hard against each side.
    SpacedComma,
    Bar,
    Semicolon,
    Tab,
}

impl Delimiter {
    fn byte(self) -> u8 {
        b"\n ,,|;\t"[self as usize]
    }

    /// What a run of these characters between two words stands for.
    fn of(gap: Class) -> Self {
        match gap {
            _ if gap & SEMICOLON != 0 => Self::Semicolon,
            _ if gap & BAR != 0 => Self::Bar,
            COMMA => Self::Comma,
            _ if gap & COMMA != 0 => Self::SpacedComma,
            _ if gap & TAB != 0 => Self::Tab,
            0 | NARROW => Self::LineEnd,
            _ => Self::Space,
        }
    }

    /// The strongest between two words of a line, outside quotes. `marks` are all that the text
    /// holds, so a long row is seldom searched past its second number.
    fn strongest(text: &str, marks: Class, line_end: Class, quote: Option<u8>) -> Self {
        let ceiling = if marks & TAB != 0 { Self::Tab } else { Self::of(marks & GAP & !line_end) };
        let mut strongest = Self::LineEnd;
        let mut quoted = false;
        let mut gap = line_end;
        for byte in text.bytes() {
            if class_of(byte) & GAP != 0 && !quoted {
                gap |= class_of(byte);
                continue;
            }
            if gap & line_end == 0 {
                strongest = strongest.max(Self::of(gap));
            }
            if strongest == ceiling {
                break;
            }
            gap = 0;
            quoted ^= Some(byte) == quote;
        }
        strongest
    }
}

pub(super) struct Cell<'a> {
    pub text: &'a str,
    pub quoted: bool,
}

pub(super) struct Cutter {
    pub delimiter: Delimiter,
    /// What ends a line. In a matrix, a semicolon does.
    pub line_end: Class,
    /// The delimiter also groups digits, as in `2 000 5`.
    groups: bool,
    quote: Option<u8>,
    /// Made at the first quoted cell, since that takes longer than reading a short row.
    csv: Option<csv_core::Reader>,
}

impl Cutter {
    pub fn new(body: &Body, options: ReadOptions) -> Self {
        let text = body.text;
        let quote = quote_of(text);
        let cutter =
            |delimiter, line_end, groups| Self { delimiter, line_end, groups, quote, csv: None };
        let mut line_end = BREAK;
        let marks = text.bytes().fold(0, |marks, byte| marks | class_of(byte));
        let mut strongest = Delimiter::strongest(text, marks, line_end, quote);
        if strongest == Delimiter::Semicolon && quote.is_none() && is_matrix(body, options) {
            line_end |= SEMICOLON;
            strongest = Delimiter::strongest(text, marks, line_end, quote);
        }
        // A space or a bare comma may be inside a number, so the cells that it leaves decide.
        let fits = |delimiter, test| cutter(delimiter, line_end, false).all(text, test);
        let spaces_fit = || match fits(Delimiter::Comma, is_plain_or_grouped) {
            // Both may fit: `1,200 450` is typed, and `1 200,450,780` is from a spreadsheet.
            true => {
                pieces(text, COMMA).nth(2).is_none() && fits(Delimiter::Space, is_plain_or_grouped)
            }
            false => fits(Delimiter::Space, may_be_one_number),
        };
        let delimiter = match strongest {
            Delimiter::Space | Delimiter::Comma
                if line_end == BREAK
                    && may_be_column(body, strongest, options)
                    && fits(Delimiter::LineEnd, may_be_one_number) =>
            {
                Delimiter::LineEnd
            }
            Delimiter::Comma if marks & SPACE & !NARROW != 0 && spaces_fit() => Delimiter::Space,
            _ => strongest,
        };
        cutter(delimiter, line_end, quote.is_none() && groups_digits(text, delimiter))
    }

    /// Takes the next cell off a line.
    #[inline]
    pub fn next<'a>(&mut self, line: &mut &'a str) -> Option<Cell<'a>> {
        let end = self.delimiter.byte();
        let padding = (SPACE | TAB) & !(class_of(end) & TAB);
        let text = cut(line, line.bytes().position(|byte| class_of(byte) & padding == 0)?).1;
        let quoted = Some(text.bytes().next()?) == self.quote;
        let length = if quoted { self.quoted_length(text) } else { self.length(text) };
        let (cell, rest) = cut(text, length);
        *line = drop_first(rest);
        let cell = trim(cell, padding);
        Some(match cell.as_bytes() {
            [first, inside @ .., last] if quoted && first == last => {
                Cell { text: trim(cut(drop_first(cell), inside.len()).0, SPACE), quoted }
            }
            // A spreadsheet's mark for a number kept as text.
            [b'\'', ..] => Cell { text: drop_first(cell), quoted },
            _ => Cell { text: cell, quoted },
        })
    }

    fn length(&self, text: &str) -> usize {
        let end = self.delimiter.byte();
        let mut at = 0;
        loop {
            let rest = text.as_bytes().get(at..).unwrap_or_default();
            let Some(length) = rest.iter().position(|&byte| byte == end) else { return text.len() };
            let (cell, rest) = cut(text, at + length);
            let next = drop_first(rest);
            let goes_on = match self.delimiter {
                Delimiter::SpacedComma => starts(next, DIGIT) && ends(cell, DIGIT),
                _ => self.groups && starts_with_group(next) && (at > 0 || ends_in_lead(cell)),
            };
            if !goes_on {
                return cell.len();
            }
            at = cell.len() + 1;
        }
    }

    fn quoted_length(&mut self, text: &str) -> usize {
        let csv = self.csv.get_or_insert_with(|| {
            let quote = self.quote.unwrap_or_default();
            ReaderBuilder::new().delimiter(self.delimiter.byte()).quote(quote).build()
        });
        csv.reset();
        let mut rest = text.as_bytes();
        loop {
            // Only the cell's end is wanted: messages point into the text itself.
            let (result, taken, _) = csv.read_field(rest, &mut [0; 32]);
            rest = &rest[taken..];
            match result {
                ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { .. } => return text.len() - rest.len() - 1,
                _ => return text.len(),
            }
        }
    }

    fn all(mut self, text: &str, test: fn(&str) -> bool) -> bool {
        pieces(text, self.line_end).all(|line| {
            let mut line = trim(line, GAP);
            std::iter::from_fn(|| self.next(&mut line)).all(|cell| test(cell.text))
        })
    }
}

/// Whether the delimiter stands before a group such as the `000` of `1,000`.
fn groups_digits(text: &str, delimiter: Delimiter) -> bool {
    let start = [delimiter.byte(), b'0'];
    let is_group = |at| ends_in_lead(cut(text, at).0) && starts_with_group(cut(text, at + 1).1);
    matches!(delimiter, Delimiter::Space | Delimiter::Comma)
        && text.as_bytes().windows(2).enumerate().any(|(at, pair)| pair == start && is_group(at))
}

/// Single quotes count only if the first pair closes a cell, unlike those of `1'000'000`.
fn quote_of(text: &str) -> Option<u8> {
    if text.as_bytes().contains(&b'"') {
        return Some(b'"');
    }
    text.as_bytes().contains(&b'\'').then_some(b'\'').filter(|_| {
        let close = until(drop_first(until(text, QUOTE).1), QUOTE).1;
        !close.is_empty() && !starts(drop_first(close), !GAP)
    })
}

fn ends_in_lead(text: &str) -> bool {
    let (before, digits) = through_last(text, !DIGIT);
    is_lead(digits) && !matches!(before.as_bytes(), [.., b'.' | b'_' | b'e' | b'E'])
}

/// Whether semicolons end lines of equal width, as in `[1 5; 233 7]`.
fn is_matrix(body: &Body, options: ReadOptions) -> bool {
    let parts = || pieces(body.text, SEMICOLON | BREAK).map(|part| trim(part, GAP));
    let mut widths = parts().map(|part| words(part).count()).filter(|&width| width > 0);
    let width = widths.next().unwrap_or(0);
    let is_code = body.form == Form::Bracketed && options.grouped != Some(true);
    width > 1
        && widths.all(|other| other == width)
        && parts().any(|part| {
            !part.is_empty() && (!may_be_one_number(part) || (is_code && has(part, SPACE)))
        })
}

/// Whether there are several lines, other than a count and its row.
fn may_be_column(body: &Body, gap: Delimiter, options: ReadOptions) -> bool {
    if body.form != Form::Lines && (body.form != Form::Bracketed || gap == Delimiter::Space) {
        return false;
    }
    let mut all = lines(body.text).filter(|line| has(line, !GAP));
    let (Some(first), Some(second)) = (all.next(), all.next()) else { return false };
    let is_count = plain(trim(first, GAP)).is_some_and(|count| {
        let width = words(second).take(3).count();
        width > 2 || count == width as i64
    });
    !is_count || all.next().is_some() || options.grouped == Some(true)
}
