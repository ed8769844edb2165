//! The chapters that draw a call tree.

use super::{Chapter, Slide, Source, Topic, run::Run};
use crate::{Count, Event, Frame, Method};
use serde::Serialize;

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

const LONGER: usize = 20;

fn growth(nums: &[i64]) -> Growth {
    let methods = [Method::Diagonal, Method::Memo, Method::Recursion];
    Growth {
        ranges: Method::Diagonal.totals(nums).work,
        calls: Method::Recursion.totals(nums).work,
        longer: LONGER,
        longer_work: methods.map(|method| method.totals(&[0; LONGER]).work),
    }
}

/// On a shared row a tree stops before the cell that the table's chapter asks for. That cell is
/// among the last to be worked out, so every call has been made by then.
fn tree(source: Source, method: Method) -> Option<Run> {
    let mut run = Run::new(source.nums, method)?;
    if let Some(cell) = source.asked_cell().filter(|_| source.is_shared) {
        run.to = run.trace.step_of(cell)? - 1;
    }
    Some(run)
}

fn walk(run: &Run, question: u64, answer: u64, more: usize) -> Vec<Slide> {
    let is_whole = run.to + 1 == run.trace.step_count();
    let mut slides = run.walk(question, answer, more);
    slides.push(run.slide(if is_whole { Topic::End } else { Topic::Withheld }, run.to));
    slides
}

fn is_long(frame: &Frame) -> bool {
    frame.range.is_some_and(|range| range.length() > 1)
}

pub(super) fn recursion(source: Source) -> Option<Chapter<u64>> {
    let run = tree(source, Method::Recursion)?;
    let key = run.find(|frame| matches!(frame.event, Event::Return { .. }))?;
    let Event::Return { value, .. } = key.event else { return None };
    run.chapter(walk(&run, 1, key.step, 7), key.range?, value, run.last()?.cost.calls)
}

pub(super) fn repeats(source: Source) -> Option<Chapter<Growth>> {
    let run = tree(source, Method::Recursion)?;
    let key = run.find(|frame| matches!(frame.event, Event::Call { again: true, .. }))?;
    let growth = growth(source.nums);
    let answer = growth.longer_work.len() as i64 - 1;
    run.chapter(run.walk(key.step, run.to, 0), key.range?, answer, growth)
}

pub(super) fn memo(source: Source) -> Option<Chapter<Growth>> {
    let run = tree(source, Method::Memo)?;
    let key = run.find(|frame| is_long(frame) && matches!(frame.event, Event::Hit { .. }))?;
    let Event::Hit { saved: Count::Plain { value }, .. } = key.event else { return None };
    let slides = walk(&run, key.step - 1, key.step, 6);
    run.chapter(slides, key.range?, value as i64, growth(source.nums))
}
