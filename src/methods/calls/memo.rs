//! The recursion on leads, with each answer stored when it is first found.

use super::{
    Calls, Shape,
    recursion::{BestLead, RECURSION},
};
use crate::{
    View, limits,
    methods::{About, Spec, Stage},
    rules::table::Table,
};

pub(crate) const MEMO: Spec = Spec {
    about: About {
        stage: Stage::Memo,
        views: &[View::Tree, View::Table],
        limit: limits::TRACE,
        ..RECURSION.about
    },
    tracer: |row| Calls::tracer(shape(row), BestLead(Table::new(row))),
    totals: |nums| shape(nums).totals(),
};

fn shape(nums: &[i64]) -> Shape {
    Shape { n: nums.len(), moves_ahead: 1, remembers: true }
}
