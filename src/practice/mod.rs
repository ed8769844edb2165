//! An exercise in which the student fills the table, or the rolling array.

pub(crate) mod diagnosis;
pub(crate) mod log;
mod progress;

pub use diagnosis::Cause;
pub use log::Attempt;
pub use progress::{Ask, Feedback, Mistake, Progress};

use crate::{
    InputError, Method, Order, Range, Row, Side, Slot, TableCell, Trace, View,
    rules::order::triangle, trace,
};
use std::ops::Range as Span;

/// ```
/// use predict_the_winner::{Cause, Exercise, Method, Range, Row};
///
/// let mut exercise = Exercise::new(&Row::new([1, 5, 2])?, Method::Diagonal)?;
/// for (i, j) in [(0, 1), (0, 0), (1, 1)] {
///     exercise.pick(Range::new(i, j));
/// }
/// exercise.answer(6);
/// assert_eq!(exercise.progress().causes, [Cause::Added]);
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub struct Exercise {
    row: Row,
    run: Trace,
    /// Whether the student has filled each cell, row by row.
    filled: Vec<bool>,
    progress: Progress,
    aided: bool,
}

impl Exercise {
    /// A right rolling method gives the exercise on its array, and any other the one on the table.
    pub fn method_for(method: Method) -> Method {
        let about = method.about();
        if about.sound && about.views.contains(&View::Array) { method } else { Method::Diagonal }
    }

    pub fn new(row: &Row, method: Method) -> Result<Self, InputError> {
        row.check_short()?;
        let method = Self::method_for(method);
        let (run, rolling) = (trace(row, method)?, method != Method::Diagonal);
        let progress =
            Progress { rolling, total: triangle(row.len() - 1) as usize, ..Progress::default() };
        let mut exercise = Self {
            row: row.clone(),
            run,
            filled: vec![false; row.len().pow(2)],
            progress,
            aided: false,
        };
        exercise.start_next_cell();
        Ok(exercise)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The step of the run that has as many cells filled as the student has.
    fn step(&self) -> u64 {
        (self.row.len() + self.progress.filled) as u64
    }

    fn solved(&self, cell: Range) -> Option<TableCell> {
        self.run.tracer.cell(u64::MAX, cell)
    }

    fn frame_of(&self, cell: Range) -> crate::Frame {
        self.run.tracer.frame(self.solved(cell).map_or(1, |cell| cell.step))
    }

    fn is_filled(&self, cell: Range) -> bool {
        cell.length() == 1 || self.filled[cell.i * self.row.len() + cell.j]
    }

    fn is_ready(&self, cell: Range) -> bool {
        !self.is_filled(cell) && Side::BOTH.iter().all(|&side| self.is_filled(cell.without(side)))
    }

    fn ask(&mut self, ask: Ask) {
        let progress = &mut self.progress;
        progress.ask = ask;
        progress.hint = 0;
        progress.feedback = None;
        progress.choice = None;
        progress.leaves = None;
        progress.causes.clear();
    }

    fn start_next_cell(&mut self) {
        let first = if self.progress.rolling { Ask::Slot } else { Ask::Cell };
        self.ask(if self.progress.filled == self.progress.total { Ask::Done } else { first });
        self.progress.cell = None;
        self.aided = false;
        self.progress.reads.clear();
    }

    fn reject(&mut self, mistake: Mistake) {
        self.progress.feedback = Some(match mistake {
            Mistake::NotReady { .. } => Feedback::NotReady,
            Mistake::NotAnInput { .. } => Feedback::NotAnInput,
            Mistake::WrongSlot { .. } => Feedback::WrongSlot,
            Mistake::WrongValue { .. } => Feedback::WrongValue,
        });
        // The second press of a double click is the same mistake.
        if !self.aided || self.progress.mistakes.last() != Some(&mistake) {
            self.progress.mistakes.push(mistake);
        }
        self.aided = true;
        if self.progress.hint < 2 {
            self.progress.choice = None;
        }
    }

    /// The student points at a cell. One that cannot be meant as an answer, such as the second
    /// press of a double click, changes nothing.
    pub fn pick(&mut self, picked: Range) {
        if picked.i > picked.j || picked.j >= self.row.len() {
            return;
        }
        match (self.progress.ask, self.progress.cell) {
            // Until the value is asked for, the student may change their mind.
            (ask @ (Ask::Cell | Ask::Inputs), cell)
                if self.is_ready(picked) && (ask, cell) != (Ask::Inputs, Some(picked)) =>
            {
                self.ask(Ask::Inputs);
                self.progress.cell = Some(picked);
                self.progress.reads.clear();
            }
            (Ask::Cell, _) if !self.is_filled(picked) => {
                self.reject(Mistake::NotReady { cell: picked })
            }
            (Ask::Inputs, Some(cell)) if cell != picked => {
                let Some(read) =
                    self.frame_of(cell).reads.into_iter().find(|read| read.range() == picked)
                else {
                    return self.reject(Mistake::NotAnInput { cell, picked });
                };
                self.progress.feedback = None;
                if !self.progress.reads.contains(&read) {
                    self.progress.reads.push(read);
                }
                if self.progress.reads.len() == 2 {
                    self.ask(Ask::Value);
                }
            }
            _ => {}
        }
    }

    /// The student gives a slot or a value, whichever is being asked for.
    pub fn answer(&mut self, number: i64) {
        match (self.progress.ask, self.progress.cell) {
            (Ask::Slot, _) => {
                let frame = self.run.tracer.frame(self.step() + 1);
                if frame.write.and_then(|write| write.slot).map(|slot| slot as i64) != Some(number)
                {
                    return self.reject(Mistake::WrongSlot { slot: number });
                }
                self.ask(Ask::Value);
                self.progress.cell = frame.range;
            }
            (Ask::Value, Some(cell)) => self.mark(cell, number),
            _ => {}
        }
    }

    fn mark(&mut self, cell: Range, answer: i64) {
        let frame = self.frame_of(cell);
        let Some(choice) = frame.choice else { return };
        if answer == choice.value() {
            self.progress.unaided += usize::from(!self.aided);
            self.filled[cell.i * self.row.len() + cell.j] = true;
            self.progress.filled += 1;
            self.progress.latest = Some(cell);
            self.start_next_cell();
            (self.progress.feedback, self.progress.choice) = (Some(Feedback::Right), Some(choice));
            return;
        }
        let overwritten =
            |k: usize| Some(self.frame_of(frame.reads[k].range()).write?.replaced?.value);
        let causes = diagnosis::diagnose(
            &choice,
            self.row.sum(cell),
            [overwritten(0), overwritten(1)],
            answer,
        );
        self.reject(Mistake::WrongValue { cell, answer, causes: causes.clone() });
        if causes.is_empty() {
            self.progress.hint = self.progress.hint.max(1);
        }
        self.progress.causes = causes;
    }

    /// Opens the next hint: first the idea, then the cells or numbers that it applies to.
    pub fn hint(&mut self) {
        let Progress { ask, cell, hint, .. } = self.progress;
        if ask == Ask::Done || hint == 2 + usize::from(ask == Ask::Value) {
            return;
        }
        (self.progress.hint, self.aided, self.progress.feedback) = (hint + 1, true, None);
        self.progress.hints_used += 1;
        self.progress.choice = None;
        match (ask, cell) {
            _ if hint == 0 => {}
            (Ask::Cell, _) => {
                self.progress.cell =
                    Order::Diagonal.cells(self.row.len()).find(|&cell| self.is_ready(cell))
            }
            (Ask::Inputs, Some(cell)) => {
                self.progress.leaves = Some(Side::BOTH.map(|side| cell.without(side)));
            }
            (Ask::Slot, _) => self.progress.cell = self.run.tracer.frame(self.step() + 1).range,
            (Ask::Value, Some(cell)) => {
                let frame = self.frame_of(cell);
                (self.progress.reads, self.progress.choice) = (frame.reads, frame.choice);
            }
            _ => {}
        }
    }

    /// A window on the table, with only the cells that have been filled.
    pub fn cells(&self, rows: Span<usize>, columns: Span<usize>) -> Vec<TableCell> {
        let mut cells = self.run.cells(
            if self.progress.rolling { self.step() } else { triangle(self.row.len()) },
            rows,
            columns,
        );
        for cell in &mut cells {
            cell.value = cell.value.filter(|_| self.is_filled(Range::new(cell.i, cell.j)));
            cell.kept = cell.value.and(cell.kept);
        }
        cells
    }

    pub fn slots(&self, indices: Span<usize>) -> Vec<Slot> {
        self.run.slots(self.step(), indices)
    }

    pub fn coins(&self, range: Range, most: usize) -> Vec<crate::Coin> {
        self.run.coins(0, range, most)
    }
}
