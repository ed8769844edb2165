//! The right recurrence in a wrong order. The loops really run, and each step is kept.

use super::{
    Spec, Tracer,
    fill::{Entry, Fill, Values},
    rolling_array::RollingArray,
    tables::{ROLLING, ROWS},
};
use crate::{Cell, Choice, Flaw, Order, Range, Read, Row, Side, table::Table};

pub(super) const TOP_DOWN: Spec = ROWS.mistaken(|row| record(row, Order::RowsTopDown, None));

pub(super) const ROLLING_REVERSED: Spec =
    ROLLING.mistaken(|row| record(row, Order::RowsRightToLeft, Some(RollingArray::ByColumn)));

fn record(row: &Row, order: Order, array: Option<RollingArray>) -> Box<dyn Tracer> {
    let (n, truth) = (row.len(), Table::new(row));
    let address = |cell: Range| array.map_or(cell.i * n + cell.j, |array| array.slot(cell));
    let mut memory: Vec<Option<Cell>> = vec![None; n * n];
    let mut entries = Vec::new();
    for cell in order.cells(n) {
        let (mut value, mut entry) = (row[cell.i], Entry::default());
        if cell.length() > 1 {
            for side in Side::BOTH {
                let wanted = cell.without(side);
                let found = memory[address(wanted)];
                entry.flaw = entry.flaw.or(match found.map(Cell::range) {
                    None => Some(Flaw::Unfilled { cell: wanted }),
                    Some(held) if held != wanted => {
                        Some(Flaw::Stale { slot: address(wanted), wanted, held })
                    }
                    Some(_) => None,
                });
                let found = found.unwrap_or(Cell::new(wanted, 0));
                entry.reads.push(Read::new(found.range(), found.value, Some(side)));
            }
            let choice = Choice::by_lead(row, cell, [entry.reads[0].value, entry.reads[1].value]);
            (value, entry.choice) = (choice.value(), Some(choice));
        }
        (entry.value, entry.wrong) = (Some(value), value != truth.lead(cell));
        memory[address(cell)] = Some(Cell::new(cell, value));
        entries.push(entry);
    }
    let lead = memory[address(row.whole())].map_or(0, |cell| cell.value);
    Box::new(Fill { row: row.clone(), order, array, values: Values::Recorded { entries, lead } })
}
