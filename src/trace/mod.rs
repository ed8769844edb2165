//! A method's run on a row, and everything that can be asked of it.

pub(crate) mod compare;
pub(crate) mod heat;

use crate::{
    Cell, Coin, Event, Frame, Grid, InputError, Line, Method, Move, Part, Range, Row, Slot, Stack,
    TableCell, Tree, Unfold,
    frames::windows,
    frames::{Tracer, first_where},
    rules::playthrough::Playthrough,
    search::shortest_row,
    solve,
};
use std::ops::Range as Span;

/// One method's run on one row. Any step can be had at once, in any order.
pub struct Trace {
    pub(crate) row: Row,
    pub(crate) method: Option<Method>,
    pub(crate) tracer: Box<dyn Tracer>,
}

/// Prepares the run of `method` on `row`.
///
/// ```
/// use predict_the_winner::{Method, Row, trace};
///
/// let run = trace(&Row::new([1, 5, 233, 7])?, Method::Rolling)?;
/// let write = run.frame(5)?.write.unwrap();
/// assert_eq!((write.i, write.j, write.value, write.slot), (2, 3, 226, Some(3)));
/// assert_eq!(run.frames().last().unwrap().result.unwrap().margin, 222);
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub fn trace(row: &Row, method: Method) -> Result<Trace, InputError> {
    method.check_length(row)?;
    Ok(Trace::new(row, Some(method), method.tracer(row)))
}

impl Trace {
    pub(crate) fn new(row: &Row, method: Option<Method>, tracer: Box<dyn Tracer>) -> Self {
        Self { row: row.clone(), method, tracer }
    }

    /// Steps are `0..step_count()`. Step 0 is before any work, and the last gives the result.
    pub fn step_count(&self) -> u64 {
        self.tracer.work_steps() + 2
    }

    /// The first step that shows a real choice.
    pub fn first_choice(&self) -> u64 {
        if self.row.len() > 1 { self.tracer.first_choice() } else { 1 }
    }

    /// The first step at which the method goes wrong.
    pub fn first_flaw(&self) -> Option<u64> {
        self.tracer.first_flaw()
    }

    /// The first step of each stretch of the run, such as a diagonal or a row, in order.
    pub fn marks(&self) -> Vec<u64> {
        let mut marks = [&[0, 1], &self.tracer.marks()[..], &[self.step_count() - 1]].concat();
        marks.dedup();
        marks
    }

    pub fn frame(&self, step: u64) -> Result<Frame, InputError> {
        let last = self.step_count() - 1;
        let frame = match step {
            0 => Frame::default(),
            _ if step < last => self.tracer.frame(step),
            _ if step == last => self.finish(),
            _ => return Err(InputError::NoSuchStep { last }),
        };
        Ok(Frame { step, cost: self.tracer.cost(step), ..frame })
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..self.step_count()).flat_map(|step| self.frame(step))
    }

    fn finish(&self) -> Frame {
        let (answer, perfect) = (self.tracer.answer(), solve(&self.row));
        let lucky =
            self.method.filter(|method| !method.about().sound && answer.margin == perfect.margin);
        let counterexample = lucky.and_then(|method| {
            shortest_row(&|row| method.tracer(row).answer().margin != solve(row).margin)
        });
        Frame {
            event: Event::Finish {
                perfect,
                counterexample: counterexample.map(|row| row.to_vec()),
            },
            line: Line::Answer,
            part: Part::Result,
            result: Some(answer),
            ..Frame::default()
        }
    }

    /// The next step that runs `line`. After its last use, that is its first use again.
    pub fn next_use(&self, step: u64, line: Line) -> Option<u64> {
        let last = self.step_count() - 1;
        let uses = |step: u64| {
            let ends = line == Line::Start || (line == Line::Answer && step == last);
            self.tracer.uses(line, step.min(last - 1)) + u64::from(ends)
        };
        let (so_far, all) = (uses(step.min(last)), uses(last));
        let earlier = so_far.checked_rem(all)?;
        Some(first_where(0..last, &|step| uses(step) > earlier))
    }

    /// The step that first works out a cell. A method that never does has none.
    pub fn step_of(&self, cell: Range) -> Option<u64> {
        (cell.i <= cell.j && cell.j < self.row.len()).then(|| self.tracer.step_of(cell))?
    }

    /// The moves of the game that have been shown by `step`.
    pub fn moves(&self, step: u64) -> &[Move] {
        self.tracer.moves(step)
    }

    /// The perfect game on the coins of one cell, which is where its value comes from. Whoever
    /// moves there is the first player. A method that fills no true table has none.
    pub fn game_behind(&self, cell: Range) -> Vec<Move> {
        let table = self.tracer.solved().filter(|_| cell.i <= cell.j && cell.j < self.row.len());
        let game = table.map(|table| Playthrough::from(table, cell, &mut |_, best| Some(best)));
        game.map_or(Vec::new(), |game| game.moves)
    }

    /// At most `most` coins, around both ends of `range`.
    pub fn coins(&self, step: u64, range: Range, most: usize) -> Vec<Coin> {
        windows::coins(&self.row, self.moves(step), range, most)
    }

    /// The table's cells in a window, row by row, without the unused ones below the diagonal.
    pub fn cells(&self, step: u64, rows: Span<usize>, columns: Span<usize>) -> Vec<TableCell> {
        windows::cells(self.row.len(), self.moves(step), rows, columns, &|range| {
            self.tracer.cell(step, range)
        })
    }

    /// Gives `visit` each place in `grid`, counted row by row, that is a cell of the solved table,
    /// with the first player's lead there. A method that fills no true table has none.
    pub fn heat(&self, grid: Grid, mut visit: impl FnMut(usize, f64)) {
        if let Some(table) = self.tracer.solved() {
            heat::sample(table, grid, &mut visit);
        }
    }

    /// The first column of row `i` that is not filled by `step`. Every right method fills each
    /// row from the left, so none after it is filled either.
    pub fn front(&self, step: u64, i: usize) -> usize {
        let stored_at = |j: u64| self.tracer.stored_at(Range::new(i, j as usize));
        let columns = i as u64..self.row.len() as u64;
        first_where(columns, &|j| stored_at(j).is_none_or(|stored| stored > step)) as usize
    }

    /// Every value that the whole run works out for a range, row by row.
    pub fn table(&self) -> impl Iterator<Item = Cell> {
        let n = self.row.len();
        let ranges = (0..n).flat_map(move |i| (i..n).map(move |j| Range::new(i, j)));
        ranges.filter_map(|range| Some(Cell::new(range, self.tracer.worked_out(range)?)))
    }

    /// A window on the rolling array, as it is after `step`.
    pub fn slots(&self, step: u64, indices: Span<usize>) -> Vec<Slot> {
        let indices = indices.start..indices.end.min(self.row.len());
        indices.filter_map(|index| self.tracer.slot(step, index)).collect()
    }

    /// The call tree around the call that runs at `step`.
    pub fn tree(&self, step: u64, unfold: Unfold) -> Tree {
        self.tracer.tree(step, unfold)
    }

    /// At most `most` numbers of the linear method's stack: its top, or its ends once play begins.
    pub fn stack(&self, step: u64, most: usize) -> Stack {
        self.tracer.stack(step, most)
    }
}
