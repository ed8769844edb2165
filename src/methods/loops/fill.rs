//! The steps of every method that fills the table with loops: the main diagonal, the other cells
//! in some order, and then, if the table is right, the perfect game.

use super::rolling_array::RollingArray;
use crate::{
    Age, Answer, Cell, Choice, Cost, Event, Flaw, Frame, Line, Move, Order, Part, Range, Read, Row,
    Side, Slot, TableCell, Write, frames::Tracer, frames::first_where, frames::frame::reads_of,
    rules::order::triangle, rules::playthrough::Playthrough, rules::table::Table,
};
use std::sync::OnceLock;

/// How one cell got its value.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    /// A student's formula may fail to give one.
    pub value: Option<i64>,
    pub reads: Vec<Read>,
    pub choice: Option<Choice>,
    pub flaw: Option<Flaw>,
    pub wrong: bool,
}

impl Entry {
    pub fn chosen(range: Range, choice: Choice) -> Self {
        Self {
            value: Some(choice.value()),
            reads: reads_of(range, &choice),
            choice: Some(choice),
            ..Self::default()
        }
    }
}

pub(crate) enum Values {
    Solved {
        table: Table,
        game: OnceLock<Playthrough>,
    },
    /// What code that may be wrong really did, step by step, and the lead that it returned.
    Recorded {
        entries: Vec<Entry>,
        lead: i64,
    },
}

pub(crate) struct Fill {
    pub row: Row,
    pub order: Order,
    pub array: Option<RollingArray>,
    pub values: Values,
}

impl Fill {
    pub fn solved(row: &Row, order: Order, array: Option<RollingArray>) -> Box<dyn Tracer> {
        let values = Values::Solved { table: Table::new(row), game: OnceLock::new() };
        Box::new(Self { row: row.clone(), order, array, values })
    }

    fn n(&self) -> usize {
        self.row.len()
    }

    /// The step that stores the last cell.
    fn filled(&self) -> u64 {
        triangle(self.n())
    }

    fn cell_at(&self, step: u64) -> Range {
        match (step - 1).checked_sub(self.n() as u64) {
            Some(index) => self.order.cell(self.n(), index),
            None => Range::new(step as usize - 1, step as usize - 1),
        }
    }

    fn step_of(&self, cell: Range) -> u64 {
        match cell.length() {
            1 => 1 + cell.i as u64,
            _ => 1 + self.n() as u64 + self.order.index(self.n(), cell),
        }
    }

    fn recorded(&self, cell: Range) -> Option<&Entry> {
        let Values::Recorded { entries, .. } = &self.values else { return None };
        entries.get(self.step_of(cell) as usize - 1)
    }

    fn stored(&self, cell: Range) -> Option<Cell> {
        Some(Cell::new(cell, self.value(cell)?))
    }

    fn value(&self, cell: Range) -> Option<i64> {
        match self.solved() {
            Some(table) => Some(table.lead(cell)),
            None => self.recorded(cell)?.value,
        }
    }

    fn entry(&self, cell: Range) -> Entry {
        match self.solved() {
            Some(table) if cell.length() > 1 => Entry::chosen(cell, table.choice(cell)),
            Some(_) => Entry { value: Some(self.row[cell.i]), ..Entry::default() },
            None => self.recorded(cell).cloned().unwrap_or_default(),
        }
    }

    fn store_frame(&self, cell: Range) -> Frame {
        let Entry { value, mut reads, choice, flaw, .. } = self.entry(cell);
        let mut frame = match cell.length() {
            1 => Frame::on(cell, Event::Base, Line::Base, Part::Base),
            _ => Frame::on(cell, Event::Fill, Line::Choose, Part::of(self.order, cell)),
        };
        match frame.part {
            Part::Base => frame.variables.truncate(1),
            Part::Diagonal { length } => frame.variables.insert(0, ("length", length as i64)),
            _ => {}
        }
        let mut write = value.map(|value| Write::new(cell, value));
        if let (Some(array), Some(write)) = (self.array, &mut write) {
            reads.iter_mut().for_each(|read| read.slot = Some(array.slot(read.range())));
            write.slot = Some(array.slot(cell));
            if cell.length() > 1 {
                let old = array.replaced_by(cell);
                write.replaced = self.stored(old);
                write.other_reader = array.other_reader(self.n(), old);
            }
        }
        choice.into_iter().for_each(|choice| frame.choose(choice));
        Frame { reads, write, flaw, ..frame }
    }

    fn move_frame(&self, moves: &[Move]) -> Frame {
        let (made, turn) = (moves[moves.len() - 1], moves.len());
        let Entry { reads, choice, .. } = self.entry(made.range);
        let frame = Frame::on(made.range, Event::Move { made }, Line::Answer, Part::Game { turn });
        Frame { reads, choice, variables: Vec::new(), ..frame }
    }

    /// The last cell stored in a slot by `step`.
    fn held(&self, array: RollingArray, step: u64, slot: usize) -> Option<Range> {
        let tenant = |k: u64| array.tenant(slot, k as usize);
        let tenants = 0..array.tenants(self.n(), slot) as u64;
        let stored = first_where(tenants, &|k| self.step_of(tenant(k)) > step);
        stored.checked_sub(1).map(tenant)
    }

    fn age(&self, step: u64, held: Range) -> Age {
        let current = self.cell_at(step.min(self.filled()));
        let pass = |cell| Part::of(self.order, cell);
        let earlier = |side| current.length() > 1 && pass(held) == pass(current.without(side));
        if current.length() == 1 || pass(held) == pass(current) {
            Age::New
        } else if Side::BOTH.into_iter().any(earlier) {
            Age::Old
        } else {
            Age::Idle
        }
    }
}

impl Tracer for Fill {
    fn work_steps(&self) -> u64 {
        self.filled() + self.solved().map_or(0, |_| self.n() as u64)
    }

    fn frame(&self, step: u64) -> Frame {
        if step <= self.filled() {
            self.store_frame(self.cell_at(step))
        } else {
            self.move_frame(self.moves(step))
        }
    }

    fn answer(&self) -> Answer {
        match &self.values {
            Values::Solved { table, .. } => Answer::solved(table),
            Values::Recorded { lead, .. } => Answer::lead_only(*lead),
        }
    }

    fn cost(&self, step: u64) -> Cost {
        let n = self.n() as u64;
        Cost { calls: 0, cells: step.min(self.filled()), memory: self.array.map_or(n * n, |_| n) }
    }

    fn uses(&self, line: Line, step: u64) -> u64 {
        let n = self.n() as u64;
        match line {
            Line::Base => step.min(n),
            Line::Choose => step.min(self.filled()).saturating_sub(n),
            Line::Answer => step.saturating_sub(self.filled()),
            _ => 0,
        }
    }

    fn first_choice(&self) -> u64 {
        self.n() as u64 + 1
    }

    fn marks(&self) -> Vec<u64> {
        (0..self.n())
            .map(|group| self.first_choice() + self.order.group_start(self.n(), group))
            .collect()
    }

    fn first_flaw(&self) -> Option<u64> {
        let Values::Recorded { entries, .. } = &self.values else { return None };
        entries.iter().position(|entry| entry.flaw.is_some()).map(|index| index as u64 + 1)
    }

    fn solved(&self) -> Option<&Table> {
        let Values::Solved { table, .. } = &self.values else { return None };
        Some(table)
    }

    fn moves(&self, step: u64) -> &[Move] {
        match &self.values {
            Values::Solved { table, game } if step > self.filled() => {
                let made = (step - self.filled()).min(self.n() as u64);
                &game.get_or_init(|| Playthrough::perfect(table)).moves[..made as usize]
            }
            _ => &[],
        }
    }

    fn stored_at(&self, range: Range) -> Option<u64> {
        Some(self.step_of(range))
    }

    fn worked_out(&self, range: Range) -> Option<i64> {
        self.value(range)
    }

    fn cell(&self, step: u64, range: Range) -> Option<TableCell> {
        let filled_at = self.step_of(range);
        let mut cell = match self.solved() {
            Some(table) => TableCell::solved(table, range, filled_at, step),
            None => TableCell::new(range, filled_at, step, || self.value(range)),
        };
        let held = self.array.and_then(|array| self.held(array, step, array.slot(range)));
        cell.age = (held == Some(range)).then(|| self.age(step, range));
        if let Some(entry) = cell.value.and(self.recorded(range)) {
            cell.wrong = entry.wrong;
            cell.kept = entry.choice.map(|choice| choice.kept);
        }
        Some(cell)
    }

    fn slot(&self, step: u64, index: usize) -> Option<Slot> {
        let held = self.held(self.array?, step, index);
        let cell = held.and_then(|range| self.stored(range));
        let age = held.map_or(Age::Idle, |range| self.age(step, range));
        Some(Slot { index, cell, step: held.map(|range| self.step_of(range)), age })
    }
}
