use crate::{
    Answer, Cost, Frame, Line, Move, Range, Slot, Stack, TableCell, Tree, Unfold,
    rules::table::Table,
};

/// What a method supplies. [`crate::Trace`] adds step 0 and the closing step, so the work is
/// steps `1..=work_steps()`. Everything but `frame` and `uses` takes any step at all.
pub(crate) trait Tracer {
    fn work_steps(&self) -> u64;
    fn frame(&self, step: u64) -> Frame;
    fn answer(&self) -> Answer;
    fn cost(&self, step: u64) -> Cost;
    /// How many steps of work up to `step` run `line`.
    fn uses(&self, line: Line, step: u64) -> u64;
    /// Only asked of rows with two coins or more.
    fn first_choice(&self) -> u64;
    fn marks(&self) -> Vec<u64>;

    fn first_flaw(&self) -> Option<u64> {
        None
    }

    /// The true table, if the method fills it.
    fn solved(&self) -> Option<&Table> {
        None
    }

    /// The step that first works out a range's value, if any does.
    fn step_of(&self, range: Range) -> Option<u64> {
        self.cell(0, range).map(|cell| cell.step)
    }

    fn moves(&self, _step: u64) -> &[Move] {
        &[]
    }

    /// The step that stores a cell, if the method has a table.
    fn stored_at(&self, _range: Range) -> Option<u64> {
        None
    }

    /// The value that the whole run works out for a range, if it gets to that range.
    fn worked_out(&self, _range: Range) -> Option<i64> {
        None
    }

    fn cell(&self, _step: u64, _range: Range) -> Option<TableCell> {
        None
    }

    fn slot(&self, _step: u64, _index: usize) -> Option<Slot> {
        None
    }

    fn tree(&self, _step: u64, _unfold: Unfold) -> Tree {
        Tree::default()
    }

    fn stack(&self, _step: u64, _most: usize) -> Stack {
        Stack::default()
    }
}
