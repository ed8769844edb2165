//! The chapters that look past the table.

use super::{Chapter, Source, run::Run};
use crate::{Event, Method, rules::solve::fold_peaks};
use serde::Serialize;

/// The first peak, and the coin that it folds into.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Peak {
    pub coins: [i64; 3],
    pub value: i64,
}

/// Needs a peak. It asks how many coins the folds leave, since a table has shown what a peak is worth.
pub(super) fn linear(Source { nums, .. }: Source) -> Option<Chapter<Peak>> {
    let run = Run::new(nums, Method::Linear)?;
    let key = run.find(|frame| matches!(frame.event, Event::Fold { .. }))?;
    let Event::Fold { peak, value } = key.event else { return None };
    let left = fold_peaks(nums, |_| {}).len() as i64;
    let folded = run.find(|frame| matches!(frame.event, Event::Take { .. }))?.step - 1;
    let slides = run.walk_to_end(key.step - 1, folded, nums.len());
    run.chapter(slides, key.range?, left, Peak { coins: peak, value })
}

/// Asks whether the first player can lose a row of even length. The first option is that they cannot.
pub(super) fn next(Source { nums, .. }: Source) -> Option<Chapter<()>> {
    let run = Run::new(nums, Method::Greedy)?;
    run.chapter(run.walk(0, 0, 0), run.row.whole(), 0, ())
}
