use crate::{Frame, Method, Outcome, Range, Row, solve, trace};
use serde::Serialize;
use std::ops::RangeInclusive;

/// A question about one step of a run, and the walk through the run that answers it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chapter<Point> {
    pub row: Vec<i64>,
    pub method: Method,
    /// The figure's step at each press of the clicker. The first goes with the question.
    pub steps: Vec<u64>,
    /// The number that is asked for, or the place of the right option.
    pub answer: i64,
    /// The step that the question is about, its range, and the coins in that.
    pub frame: Frame,
    pub range: Range,
    pub coins: Vec<i64>,
    pub perfect: Outcome,
    /// What else the chapter's text quotes.
    pub point: Point,
}

pub(super) struct Run {
    row: Row,
    method: Method,
    pub key: Frame,
    pub last: Frame,
}

impl Run {
    /// The first frame that passes `is_key` is the one that the chapter is about.
    pub fn new(nums: &[i64], method: Method, is_key: fn(&Frame) -> bool) -> Option<Self> {
        let row = Row::new(nums).ok()?;
        let run = trace(&row, method).ok()?;
        Some(Self { row, method, key: run.frames().find(is_key)?, last: run.frames().last()? })
    }

    /// From the step before the key one, to `more` steps after it.
    pub fn around_key(&self, more: u64) -> RangeInclusive<u64> {
        self.key.step - 1..=self.key.step + more
    }

    pub fn chapter<Point>(
        &self,
        steps: impl IntoIterator<Item = u64>,
        answer: i64,
        point: Point,
    ) -> Option<Chapter<Point>> {
        let range = self.key.range?;
        Some(Chapter {
            row: self.row.to_vec(),
            method: self.method,
            steps: steps.into_iter().collect(),
            answer,
            frame: self.key.clone(),
            range,
            coins: self.row[range.i..=range.j].to_vec(),
            perfect: solve(&self.row),
            point,
        })
    }
}
