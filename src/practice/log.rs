//! A student's work as text, which links store: `0.1,0.0,1.1,h,-4` picks three cells, takes a
//! hint and answers −4.

use super::Exercise;
use crate::{InputError, Range, error::unknown, limits};
use serde::Deserialize;

/// One thing that a student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Pick(Range),
    Answer(i64),
    Hint,
}

impl Attempt {
    fn read(text: &str) -> Option<Self> {
        if let Some((i, j)) = text.split_once('.') {
            return Some(Self::Pick(Range::new(i.parse().ok()?, j.parse().ok()?)));
        }
        let is_exact = |number: &i64| number.unsigned_abs() <= limits::MAGNITUDE as u64;
        let answer = text.parse().ok().filter(is_exact).map(Self::Answer);
        answer.or((text == "h").then_some(Self::Hint))
    }

    fn written(self) -> String {
        match self {
            Self::Pick(Range { i, j }) => format!("{i}.{j}"),
            Self::Answer(number) => format!("{number}"),
            Self::Hint => "h".into(),
        }
    }
}

pub(crate) fn read_log(log: &str) -> Result<Vec<Attempt>, InputError> {
    let read = |text| Attempt::read(text).filter(|_| log.len() <= limits::ANSWERS);
    let attempts: Option<Vec<_>> = log.split_terminator(',').map(read).collect();
    attempts.ok_or_else(|| unknown("answers", log, &["0.1", "h", "-4…"]))
}

impl Exercise {
    fn attempt(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Pick(cell) => self.pick(cell),
            Attempt::Answer(number) => self.answer(number),
            Attempt::Hint => self.hint(),
        }
    }

    /// Does everything in a log.
    pub fn replay(&mut self, log: &str) -> Result<(), InputError> {
        read_log(log)?.into_iter().for_each(|attempt| self.attempt(attempt));
        Ok(())
    }

    /// Makes an attempt, and adds it to the log unless it changed nothing.
    pub fn attempt_and_log(&mut self, attempt: Attempt, log: &mut String) {
        let before = self.progress.clone();
        self.attempt(attempt);
        if self.progress != before {
            let comma = if log.is_empty() || log.ends_with(',') { "" } else { "," };
            log.extend([comma, &attempt.written()]);
        }
    }
}
