//! A formula's run, as the interpreter reports it. In a browser it comes from another wasm module.

use super::{Entry, recording::Loops};
use crate::{Order, Range, Read, Row, Side, Trace};
use serde::{Deserialize, Serialize};

/// How a formula fared on one cell.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub(crate) struct Worked {
    pub value: Option<i64>,
    pub reads: Vec<Range>,
    pub wrong: bool,
}

pub(crate) fn worked_trace(row: &Row, order: Order, cells: Vec<Worked>) -> Trace {
    let mut cells = cells.into_iter();
    let tracer = Loops { order, array: None }.record(row, |cell, memory| {
        let Worked { value, reads, wrong } = cells.next().unwrap_or_default();
        let read_of = |range: Range| {
            let leaves = |&side: &Side| cell.length() > 1 && cell.without(side) == range;
            let value = memory.read(range).map_or(0, |held| held.value);
            Read::new(range, value, Side::BOTH.into_iter().find(leaves))
        };
        Entry { value, reads: reads.into_iter().map(read_of).collect(), wrong, ..Entry::default() }
    });
    Trace::new(row, None, tracer)
}
