//! The right recurrence in a wrong order.

use super::{
    Entry,
    recording::{Loops, Memory},
    rolling_array::RollingArray,
    tables::{ROLLING, ROWS},
};
use crate::{
    Cell, Choice, Flaw, Order, Range, Read, Row, Side, frames::Tracer, methods::Spec,
    rules::table::Table,
};

pub(crate) const TOP_DOWN: Spec =
    ROWS.mistaken(|row| tracer(row, Loops { order: Order::RowsTopDown, array: None }));

pub(crate) const ROLLING_REVERSED: Spec = ROLLING.mistaken(|row| {
    tracer(row, Loops { order: Order::RowsRightToLeft, array: Some(RollingArray::ByColumn) })
});

fn tracer(row: &Row, loops: Loops) -> Box<dyn Tracer> {
    let truth = Table::new(row);
    loops.record(row, |cell, memory| {
        if cell.length() == 1 {
            return Entry { value: Some(row[cell.i]), ..Entry::default() };
        }
        let reads = Side::BOTH.map(|side| {
            let wanted = cell.without(side);
            let found = memory.read(wanted).unwrap_or(Cell::new(wanted, 0));
            Read::new(found.range(), found.value, Some(side))
        });
        let choice = Choice::by_lead(row, cell, reads.map(|read| read.value));
        Entry {
            value: Some(choice.value()),
            reads: reads.into(),
            choice: Some(choice),
            flaw: Side::BOTH.into_iter().find_map(|side| flaw(memory, cell.without(side))),
            wrong: choice.value() != truth.lead(cell),
        }
    })
}

fn flaw(memory: &Memory, wanted: Range) -> Option<Flaw> {
    let Some(held) = memory.read(wanted).map(Cell::range) else {
        return Some(Flaw::Unfilled { cell: wanted });
    };
    (held != wanted).then(|| Flaw::Stale { slot: memory.address(wanted), wanted, held })
}
