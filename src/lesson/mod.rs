//! Every number in the lesson, taken from the methods' own runs.

mod chapter;

pub use chapter::Chapter;

use crate::{Cell, Choice, Count, Event, Flaw, Frame, Method, Side};
use chapter::Run;
use serde::Serialize;

/// The chapters in the order in which they are taught, and the facts that their texts quote.
/// Links store a chapter's name, and the places of its `steps`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    pub play: Chapter<Choice>,
    /// Both scores of the greedy game.
    pub greedy: Chapter<[i64; 2]>,
    pub lead: Chapter<Choice>,
    /// The calls that the run takes.
    pub recursion: Chapter<u64>,
    pub repeats: Chapter<Growth>,
    pub memo: Chapter<Growth>,
    pub table: Chapter<Choice>,
    /// The lead that the wrong order ends with.
    pub order: Chapter<i64>,
    pub array: Chapter<Overwrite>,
    /// The first peak.
    pub linear: Chapter<[i64; 3]>,
}

/// The work on the chapter's row, and on a longer one.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Growth {
    pub ranges: Count,
    pub calls: Count,
    pub longer: usize,
    /// On the longer row: its ranges, its calls with a memo, and its calls without.
    pub longer_work: [Count; 3],
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overwrite {
    pub lost: Cell,
    pub table_memory: u64,
    pub array_memory: u64,
}

const MAIN: &[i64] = &[1, 5, 233, 7];
const SHORT: &[i64] = &[1, 5, 2];
const TRAP: &[i64] = &[3, 9, 1, 2];
const LONGER: usize = 20;

fn stores(frame: &Frame, i: usize, j: usize) -> bool {
    frame.write.is_some_and(|write| (write.i, write.j) == (i, j))
}

fn is_long(frame: &Frame) -> bool {
    frame.range.is_some_and(|range| range.length() > 1)
}

fn growth() -> Growth {
    let methods = [Method::Diagonal, Method::Memo, Method::Recursion];
    Growth {
        ranges: Method::Diagonal.totals(MAIN).work,
        calls: Method::Recursion.totals(MAIN).work,
        longer: LONGER,
        longer_work: methods.map(|method| method.totals(&[0; LONGER]).work),
    }
}

fn play() -> Option<Chapter<Choice>> {
    let run = Run::new(TRAP, Method::Diagonal, |frame| matches!(frame.event, Event::Move { .. }))?;
    let choice = run.key.choice?;
    run.chapter(run.around_key(TRAP.len() as u64), i64::from(choice.kept == Side::Right), choice)
}

fn greedy() -> Option<Chapter<[i64; 2]>> {
    let run = Run::new(MAIN, Method::Greedy, |frame| frame.flaw.is_some())?;
    let result = run.last.result?;
    let scores = [result.first_score?, result.second_score?];
    run.chapter(0..=run.last.step, i64::from(!result.first_wins), scores)
}

fn lead() -> Option<Chapter<Choice>> {
    let run = Run::new(SHORT, Method::Diagonal, |frame| stores(frame, 0, 2))?;
    let choice = run.key.choice?;
    run.chapter(run.around_key(0), choice.left.value, choice)
}

fn recursion() -> Option<Chapter<u64>> {
    let returns = |frame: &Frame| matches!(frame.event, Event::Return { .. });
    let run = Run::new(SHORT, Method::Recursion, returns)?;
    let Event::Return { value, .. } = run.key.event else { return None };
    run.chapter([1].into_iter().chain(run.key.step..=run.last.step), value, run.last.cost.calls)
}

fn repeats() -> Option<Chapter<Growth>> {
    let repeats = |frame: &Frame| matches!(frame.event, Event::Call { again: true, .. });
    let run = Run::new(MAIN, Method::Recursion, repeats)?;
    let growth = growth();
    run.chapter([run.key.step, run.last.step], growth.longer_work.len() as i64 - 1, growth)
}

fn memo() -> Option<Chapter<Growth>> {
    let hits = |frame: &Frame| is_long(frame) && matches!(frame.event, Event::Hit { .. });
    let run = Run::new(MAIN, Method::Memo, hits)?;
    let Event::Hit { saved: Count::Plain { value }, .. } = run.key.event else { return None };
    run.chapter(run.key.step - 1..run.last.step, value as i64, growth())
}

fn table() -> Option<Chapter<Choice>> {
    let run = Run::new(MAIN, Method::Diagonal, |frame| stores(frame, 0, 2))?;
    let choice = run.key.choice?;
    run.chapter(run.around_key(2).chain([run.last.step]), choice.value(), choice)
}

fn order() -> Option<Chapter<i64>> {
    let run = Run::new(MAIN, Method::MistakeTopDown, |frame| frame.flaw.is_some())?;
    let Flaw::Unfilled { cell } = run.key.flaw? else { return None };
    let unready = run.key.reads.iter().position(|read| read.range() == cell)?;
    run.chapter(run.around_key(1).chain([run.last.step]), unready as i64, run.last.result?.margin)
}

fn array() -> Option<Chapter<Overwrite>> {
    let run = Run::new(MAIN, Method::Rolling, |frame| stores(frame, 1, 2))?;
    let write = run.key.write?;
    let overwrite = Overwrite {
        lost: write.replaced?,
        table_memory: Method::Rows.totals(MAIN).memory,
        array_memory: run.last.cost.memory,
    };
    run.chapter(run.around_key(4), write.slot? as i64, overwrite)
}

fn linear() -> Option<Chapter<[i64; 3]>> {
    let run = Run::new(MAIN, Method::Linear, |frame| matches!(frame.event, Event::Fold { .. }))?;
    let Event::Fold { peak, value } = run.key.event else { return None };
    run.chapter(run.key.step - 1..=run.last.step, value, peak)
}

pub fn lesson() -> Lesson {
    let lesson = || {
        Some(Lesson {
            play: play()?,
            greedy: greedy()?,
            lead: lead()?,
            recursion: recursion()?,
            repeats: repeats()?,
            memo: memo()?,
            table: table()?,
            order: order()?,
            array: array()?,
            linear: linear()?,
        })
    };
    lesson().expect("each chapter's row makes its point")
}
