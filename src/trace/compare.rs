//! The methods side by side.

use crate::{Count, Method, Row, Totals, limits};
use serde::Serialize;

/// One method's line in a comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub method: Method,
    /// On the given row.
    pub totals: Totals,
    /// The most work on any row of 1, 2, 3… numbers, up to the limit of the plain recursions.
    pub growth: Vec<Count>,
}

/// What each right method takes on `row`, found without running it.
pub fn compare(row: &Row) -> Vec<Comparison> {
    // A rising row has no peak to fold, which is the linear method's worst case.
    let rising: Vec<i64> = (0..limits::SHORT_TRACE as i64).collect();
    let mut lines = Vec::new();
    for method in Method::ALL.into_iter().filter(|method| method.about().sound) {
        let growth = (1..=rising.len()).map(|n| method.totals(&rising[..n]).work).collect();
        lines.push(Comparison { method, totals: method.totals(row), growth });
    }
    lines
}
