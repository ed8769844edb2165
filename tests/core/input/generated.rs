//! The one rule, on texts whose truth is known: the result is the row that was written, or a
//! refusal with the true cause, and whatever is set aside gets a note.

use crate::seeded;
use predict_the_winner::{InputError, Note, ReadOptions, Reading, offers, read};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cause {
    Thousands,
    Count,
    Label,
    SeveralRows,
    NotANumber,
    NotWhole,
    Missing,
}

fn cause_of(error: &InputError) -> Option<Cause> {
    Some(match error {
        InputError::Thousands { .. } => Cause::Thousands,
        InputError::CountAmbiguous { .. } => Cause::Count,
        InputError::LabelAmbiguous { .. } => Cause::Label,
        InputError::TwoRows { .. } | InputError::Grid { .. } => Cause::SeveralRows,
        InputError::NotANumber { .. } => Cause::NotANumber,
        InputError::NotWhole { .. } => Cause::NotWhole,
        InputError::MissingItem { .. } => Cause::Missing,
        _ => return None,
    })
}

#[derive(Debug, Default)]
struct Case {
    text: String,
    row: Vec<i64>,
    /// Digits that are no part of the row. A note must show each.
    aside: Vec<String>,
    opens_empty: bool,
    /// With none of these the text must be read. With one, it may be refused if the row is offered.
    doubts: Vec<Cause>,
    /// The text holds no row, for this reason.
    fault: Option<Cause>,
}

/// Choices drawn beforehand, so that a failing case shrinks.
struct Dice(std::vec::IntoIter<u32>);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next().expect("enough choices") as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn row(&mut self, length: usize) -> Vec<i64> {
        let number = |_| {
            let bound = self.pick(&[10, 1000, 1000, 10_000, 100_000_000]);
            self.below(bound) as i64 * self.pick(&[1, 1, 1, -1])
        };
        (0..length).map(number).collect()
    }
}

fn join(row: &[i64], separator: &str, width: usize) -> String {
    row.iter().map(|num| format!("{num:width$}")).collect::<Vec<_>>().join(separator)
}

/// After the last three digits, a mark stands every `step` digits.
fn group(num: i64, (mark, step): (&str, usize)) -> String {
    let mut digits = num.abs().to_string();
    let mut at = digits.len().saturating_sub(3);
    while at > 0 {
        digits.insert_str(at, mark);
        at = at.saturating_sub(step);
    }
    if num < 0 { format!("-{digits}") } else { digits }
}

fn is_grouped_by_commas(line: &str) -> bool {
    let line = line.trim_matches(',');
    let Ok(num) = line.replace(',', "").parse() else { return false };
    [2, 3].into_iter().any(|step| group(num, (",", step)) == line)
}

impl Case {
    fn new(dice: &mut Dice) -> Self {
        let length = 3 + dice.below(7);
        Self { row: dice.row(length), ..Self::default() }
    }

    /// Fills the `@` of a text that is no part of the row.
    fn aside(&mut self, dice: &mut Dice, templates: &[&str]) -> String {
        let template = dice.pick(templates);
        let digits = (1 + dice.below(3000)).to_string();
        self.aside.extend(template.contains('@').then(|| digits.clone()));
        template.replace('@', &digits)
    }

    fn titles(&mut self, dice: &mut Dice) -> Vec<String> {
        const TITLES: &[&str] = &[
            "Points",
            "Level: @",
            "Level @",
            "# trial: @",
            "Week @ results",
            "Points (@)",
            "Results, @",
            "Saved @-01-02 12:30",
            "第@组",
            "seed = @",
        ];
        (0..dice.below(3)).map(|_| self.aside(dice, TITLES)).collect()
    }

    fn doubt_count(&mut self) {
        self.doubts.extend((self.row[0] == self.row.len() as i64 - 1).then_some(Cause::Count));
    }
}

fn spreadsheet(dice: &mut Dice) -> Case {
    const LOCALES: &[(&str, usize)] =
        &[(",", 3), (",", 2), (".", 3), (" ", 3), ("\u{a0}", 3), ("\u{202f}", 3), ("’", 3)];
    let mut case = Case::new(dice);
    let locale = if dice.one_in(2) { dice.pick(LOCALES) } else { ("", 3) };
    let mut cells: Vec<String> = case.row.iter().map(|&num| group(num, locale)).collect();
    if !locale.0.is_empty() && case.row.iter().any(|num| num.abs() > 999) {
        case.doubts.push(Cause::Thousands);
    }
    let is_column = dice.one_in(3);
    if dice.one_in(6) {
        let faults = [("", Cause::Missing), ("N/A", Cause::NotANumber), ("2.5", Cause::NotWhole)];
        let (cell, fault) = dice.pick(&faults[usize::from(is_column)..]);
        cells = case.row.iter().map(i64::to_string).collect();
        cells[1] = cell.into();
        case.fault = Some(fault);
    }

    let mut lines: Vec<Vec<String>> = case.titles(dice).into_iter().map(|t| vec![t]).collect();
    case.opens_empty = dice.one_in(6);
    let margin = vec![String::new(); usize::from(case.opens_empty)];
    if is_column {
        case.doubt_count();
        lines.extend(cells.into_iter().map(|cell| [margin.clone(), vec![cell]].concat()));
    } else {
        const LABELS: &[&str] = &["Points", "Q@", "Lee, A", "Set @ (left)", "分数"];
        let mut label = Vec::from_iter(dice.one_in(2).then(|| case.aside(dice, LABELS)));
        if label.is_empty() && case.fault.is_none() && dice.one_in(4) {
            label.push(case.aside(dice, &["Set: @"]));
            case.doubts.push(Cause::Label);
        }
        lines.push([label.clone(), margin.clone(), cells].concat());
        if case.fault.is_none() && dice.one_in(6) {
            let other = dice.row(case.row.len()).iter().map(i64::to_string).collect();
            lines.push([label.iter().map(|_| "Other".into()).collect(), margin, other].concat());
            case.doubts.push(Cause::SeveralRows);
        }
    }

    let delimiter = dice.pick(&[",", ";", "\t"]);
    let quote_all = dice.one_in(4);
    let line_end = dice.pick(&["\n", "\r\n"]);
    let widest = lines.iter().map(Vec::len).max().unwrap();
    let width = dice.pick(&[0, widest, widest + 1, widest + 3]);
    for mut line in lines {
        line.resize(width.max(line.len()), String::new());
        for cell in line.iter_mut().filter(|cell| quote_all || cell.contains(delimiter)) {
            *cell = format!("\"{cell}\"");
        }
        case.text += &(line.join(delimiter) + line_end);
    }
    // Two lines such as `1,100,200` are also exactly how a column of two large numbers is written.
    let mut last_lines = case.text.lines().rev().take(2);
    if case.doubts.contains(&Cause::SeveralRows) && last_lines.all(is_grouped_by_commas) {
        case.doubts.push(Cause::Thousands);
    }
    case
}

fn printout(dice: &mut Dice) -> Case {
    let mut case = Case::new(dice);
    let row = case.row.clone();
    let length = row.len();
    let width = row.iter().map(|num| num.to_string().len()).max().unwrap();
    let per_line = 2 + dice.below(9);
    let list = join(&row, ", ", 0);
    let spaced = join(&row, " ", 0);
    case.text = match dice.below(9) {
        0 => {
            case.aside.push("[1]".into());
            let line = |(k, part)| format!("[{}] {}\n", k * per_line + 1, join(part, " ", width));
            row.chunks(per_line).enumerate().map(line).collect()
        }
        1 => {
            let lines: Vec<String> = row.chunks(per_line).map(|p| join(p, " ", width)).collect();
            format!("[{}]", lines.join("\n "))
        }
        2 => format!("array([{}], {})", join(&row, ", ", width), case.aside(dice, &["dtype=int@"])),
        3 => {
            case.aside.push(length.to_string());
            format!("{}({length}) [{list}]", dice.pick(&["", "Array", "Int32Array"]))
        }
        4 => format!("{} [{list}]", case.aside(dice, &["In [@]: a =", "Out[@]:", ">>>"])),
        5 => {
            case.aside.push(length.to_string());
            let output = case.aside(dice, &["Output:\n@", "Sample Output\n@", "输出：@"]);
            format!("Input:\n{length}\n{spaced}\n\n{output}")
        }
        6 => {
            let title = case.aside(dice, &["Example @:\n", ""]);
            let rest = case.aside(dice, &["Explanation: [@, 4] is left.", ""]);
            format!("{title}Input: nums = [{list}]\nOutput: true\n{rest}")
        }
        7 => {
            let index = dice.below(10);
            case.aside.push(index.to_string());
            let first = dice.pick(b"a0");
            let names = (first..).take(length).map(|name| format!("  {:>width$}", name as char));
            format!(" {}\n{index}  {}", names.collect::<String>(), join(&row, "  ", width))
        }
        _ => {
            case.doubts.push(Cause::SeveralRows);
            let places: Vec<i64> = (0..length as i64).collect();
            format!("place: {}\ncoin: {spaced}", join(&places, " ", 0))
        }
    };
    case
}

fn titled(dice: &mut Dice) -> Case {
    let mut case = Case::new(dice);
    let mut lines = case.titles(dice);
    let (open, separator, close) = dice.pick(&[
        ("", "\n", ""),
        ("", " ", ""),
        ("", ",", ""),
        ("", ", ", ""),
        ("[", ", ", "]"),
        ("(", ", ", ")"),
        ("Coins: ", " ", ""),
        ("int a[] = {", ",\n", "};"),
    ]);
    if separator == "\n" {
        case.doubt_count();
    }
    lines.push(format!("{open}{}{close}", join(&case.row, separator, 0)));
    lines.push(case.aside(dice, &["", "Total: @", "# checked @ times"]));
    case.text = lines.join("\n");
    case
}

fn check_reading(case: &Case, reading: &Reading, offered: bool) {
    assert_eq!(*reading.row, case.row, "{case:?}");
    let notes = &reading.notes;
    let shows = |digits: &String| {
        notes.iter().any(|note| match note {
            Note::Heading { text } | Note::Around { text } | Note::Label { text } => {
                text.contains(digits)
            }
            Note::Count { count } => count.to_string() == *digits,
            _ => false,
        })
    };
    assert!(case.aside.iter().all(shows), "{notes:?} for {case:?}");
    let opens_empty = notes.iter().any(|note| matches!(note, Note::EmptyCell { .. }));
    assert_eq!(opens_empty, case.opens_empty, "{notes:?} for {case:?}");
    let has_rival = case.doubts.contains(&Cause::SeveralRows);
    let names_rival = notes.iter().any(|note| matches!(note, Note::Row { .. }));
    assert_eq!((names_rival, has_rival && !offered), (has_rival, false), "{notes:?} for {case:?}");
}

fn check(case: &Case) {
    match (read(&case.text, None), case.fault) {
        (Ok(reading), None) => check_reading(case, &reading, false),
        (Ok(reading), Some(_)) => panic!("{reading:?} for {case:?}"),
        (Err(error), Some(fault)) => assert_eq!(cause_of(&error), Some(fault), "{case:?}"),
        (Err(error), None) => {
            let is_true = cause_of(&error).is_some_and(|cause| case.doubts.contains(&cause));
            assert!(is_true, "{error} for {case:?}");
            let reading = offers(&case.text, ReadOptions::default())
                .iter()
                .map(|offer| read(&case.text, offer.options).unwrap())
                .find(|reading| *reading.row == case.row);
            check_reading(case, &reading.unwrap_or_else(|| panic!("not offered: {case:?}")), true);
        }
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn the_result_is_the_row_or_its_true_cause(choices in prop::collection::vec(any::<u32>(), 90)) {
        let mut dice = Dice(choices.into_iter());
        let write = dice.pick(&[spreadsheet, spreadsheet, printout, titled]);
        check(&write(&mut dice));
    }
}
