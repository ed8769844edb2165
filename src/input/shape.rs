//! Decides whether lines of numbers are a row, a column, a count and its row, or a grid.

use super::{
    Note,
    body::{Body, Form, runs_on},
    reader::Reader,
    text::*,
};
use crate::{InputError, limits};

/// The numbers of a body, and how they lay on its lines.
#[derive(Default)]
pub(super) struct Sheet {
    pub nums: Vec<i64>,
    pub is_matrix: bool,
    pub lines: usize,
    pub first_width: usize,
    pub widest: usize,
}

impl Sheet {
    pub fn add_line(&mut self, width: usize) {
        if self.lines == 0 {
            self.first_width = width;
        }
        self.lines += usize::from(width > 0);
        self.widest = self.widest.max(width);
    }
}

pub(super) fn row(reader: &mut Reader, body: &Body, sheet: Sheet) -> Result<Vec<i64>, InputError> {
    let Sheet { mut nums, is_matrix, lines, first_width, widest } = sheet;
    let Some(&first) = nums.first() else { return Ok(nums) };
    let wrapped = matches!(body.form, Form::Bracketed | Form::Printed) && !is_matrix;
    let top = || first_line(trim_start(body.text, GAP));
    let broken = lines > 1 && !wrapped && (is_matrix || !runs_on(body.text)(top()));
    // Lines of equal width are more likely a table with columns than one wrapped row.
    let is_grid = broken && widest > 1 && nums.len() == lines.saturating_mul(widest);
    if is_grid {
        keep_one(reader, &mut nums, lines, widest)?;
    }
    let lone_first = broken && first_width == 1 && body.form == Form::Lines;
    let counts = first == nums.len() as i64 - 1;
    let count = match reader.options.count_first {
        _ if body.count.is_some() => body.count,
        None if lone_first && counts && widest == 1 => {
            return Err(InputError::CountAmbiguous { count: first });
        }
        None if lone_first && widest > 1 && first > 0 => Some(nums.remove(0)),
        Some(true) => Some(nums.remove(0)),
        _ => None,
    };
    match count {
        Some(count) if count.abs() > limits::MAGNITUDE => {
            return Err(InputError::TooLarge { limit: limits::MAGNITUDE, item: 1 });
        }
        Some(count) if count != nums.len() as i64 => {
            return Err(InputError::CountMismatch { count, found: nums.len() });
        }
        Some(count) => reader.notes.push(Note::Count { count }),
        None if lines > 1 && widest > 1 && !wrapped && !is_grid => {
            reader.notes.push(Note::Joined { lines });
        }
        None => {}
    }
    Ok(nums)
}

/// Keeps the line of a grid that the options name, or the column if the grid is tall.
fn keep_one(
    reader: &mut Reader,
    nums: &mut Vec<i64>,
    lines: usize,
    columns: usize,
) -> Result<(), InputError> {
    let row = reader.options.row.filter(|&row| row < lines.min(columns));
    let row = row.ok_or(InputError::Grid { lines, columns })?;
    let (start, step, note) = if lines > columns {
        (row, columns, Note::Column { column: row + 1, columns })
    } else {
        (row * columns, 1, Note::Row { row: row + 1, rows: lines })
    };
    let length = lines.max(columns);
    (0..length).for_each(|at| nums[at] = nums[start + at * step]);
    nums.truncate(length);
    reader.notes.push(note);
    Ok(())
}
