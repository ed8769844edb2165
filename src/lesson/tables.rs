//! The chapters that fill a table.

use super::{Chapter, Source, Topic, run::Run};
use crate::{
    Answer, Cell, Choice, Flaw, Method, Order, Part, Range, Row, Side, rules::table::Table,
};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Orders {
    /// The two cells that the question offers.
    pub inputs: [Range; 2],
    pub wrong: Filling,
    pub working: [Filling; 3],
}

/// The table that one order makes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Filling {
    pub order: Order,
    /// In the order in which they are filled.
    pub cells: Vec<Filled>,
    pub result: Answer,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Filled {
    pub cell: Cell,
    pub is_right: bool,
    /// The diagonal, row or column that fills it, counted from 1. Single coins come before any.
    pub sweep: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overwrite {
    pub lost: Cell,
    /// The numbers in the table that is folded, and in its array.
    pub table_memory: u64,
    pub array_memory: u64,
}

pub(super) fn table(source: Source) -> Option<Chapter<Choice>> {
    let run = Run::new(source.nums, Method::Diagonal)?;
    let cell = source.asked_cell()?;
    let key = run.frame_of(cell)?;
    let choice = key.choice?;
    let mut slides = run.walk_to_end(key.step - 1, key.step, 2);
    // Each slide rests on the last cell of a diagonal. The corner comes with the one before it.
    let replay = Run::new(source.roomy(), Method::Diagonal)?;
    let last = replay.row.len() - 1;
    for i in (2..=last).rev().chain([0]) {
        let topic = if i == last { Topic::Replay } else { Topic::Wave };
        slides.push(replay.slide(topic, replay.trace.step_of(Range::new(i, last))?));
    }
    run.chapter(slides, cell, choice.value(), choice)
}

/// As in a program, a cell that is not filled yet reads as 0.
fn fill(row: &Row, order: Order) -> Filling {
    let (n, truth) = (row.len(), Table::new(row));
    let mut dp = vec![vec![0; n]; n];
    let mut cells = Vec::new();
    let (mut part, mut sweep) = (Part::Base, 0);
    for range in order.cells(n) {
        let rest = |side| range.without(side);
        let value = match range.length() {
            1 => row[range.i],
            _ => Choice::by_lead(row, range, Side::BOTH.map(rest).map(|at| dp[at.i][at.j])).value(),
        };
        dp[range.i][range.j] = value;
        if range.length() > 1 && part != Part::of(order, range) {
            part = Part::of(order, range);
            sweep += 1;
        }
        let is_right = value == truth.lead(range);
        cells.push(Filled { cell: Cell::new(range, value), is_right, sweep });
    }
    Filling { order, cells, result: Answer::lead_only(dp[0][n - 1]) }
}

/// Needs a row on which the wrong order names the wrong winner.
pub(super) fn order(Source { nums, .. }: Source) -> Option<Chapter<Orders>> {
    let run = Run::new(nums, Method::MistakeTopDown)?;
    let wrong = fill(&run.row, Order::RowsTopDown);
    let working = [Order::Diagonal, Order::Rows, Order::Columns].map(|order| fill(&run.row, order));
    if wrong.result.first_wins == working[0].result.first_wins {
        return None;
    }
    let key = run.find(|frame| frame.flaw.is_some())?;
    let Flaw::Unfilled { cell } = key.flaw? else { return None };
    let range = key.range?;
    let inputs = Side::BOTH.map(|side| range.without(side));
    let unready = inputs.iter().position(|&input| input == cell)?;
    let mut slides = run.walk_to_end(key.step - 1, key.step, 1);
    slides.push(run.slide(Topic::Orders, run.to));
    run.chapter(slides, range, unready as i64, Orders { inputs, wrong, working })
}

pub(super) fn array(source: Source) -> Option<Chapter<Overwrite>> {
    let roomy = source.roomy();
    let table = Run::new(roomy, Method::Rows)?;
    let folded = Run::new(roomy, Method::Rolling)?;
    // With only the top row to go, the table has the most to lose.
    let late = Range::new(1, roomy.len() - 1);
    let mut slides = vec![
        table.slide(Topic::Waste, table.trace.step_of(late)?),
        folded.slide(Topic::Fold, folded.trace.step_of(late)?),
    ];

    let run = Run::new(source.nums, Method::Rolling)?;
    // A shared row goes on from the fold, and so asks about a write that has not been seen.
    let cell = if source.is_shared { Range::new(0, 1) } else { Range::new(1, 2) };
    let key = run.frame_of(cell)?;
    let write = key.write?;
    let writes_left = run.trace.step_of(run.row.whole())? - key.step;
    slides.extend(run.walk_to_end(key.step - 1, key.step, writes_left.min(4) as usize));
    let overwrite = Overwrite {
        lost: write.replaced?,
        table_memory: Method::Rows.totals(roomy).memory,
        array_memory: Method::Rolling.totals(roomy).memory,
    };
    run.chapter(slides, cell, write.slot? as i64, overwrite)
}
