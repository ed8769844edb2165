//! Why a wrong value may have been given.

use crate::{Choice, Outcome, rules::choice::leads};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Took the larger coin: its option, or the coin itself.
    LargerCoin,
    SmallerOption,
    /// Added the opponent's lead.
    Added,
    FlippedSign,
    /// Used a value that the rolling array no longer holds.
    Overwritten,
    /// Paired each coin with the other's cell.
    WrongCell,
    /// Gave the mover's total, and not their lead.
    Total,
}

/// Every mistake that leads to `answer`, likeliest first. `sum` is that of the range, and
/// `overwritten` is what the slot of each input held before it.
pub(crate) fn diagnose(
    choice: &Choice,
    sum: i64,
    overwritten: [Option<i64>; 2],
    answer: i64,
) -> Vec<Cause> {
    let Choice { left, right, .. } = *choice;
    let best = |rests| {
        let [a, b] = leads([left.coin, right.coin], rests);
        a.max(b)
    };
    let (kept, smaller) = (choice.branch(choice.kept), left.value.min(right.value));
    let larger_coin = left.coin.max(right.coin);
    let [old_left, old_right] =
        [overwritten[0].unwrap_or(left.rest), overwritten[1].unwrap_or(right.rest)];
    let results = [
        (Cause::LargerCoin, if kept.coin < larger_coin { smaller } else { larger_coin }),
        (Cause::SmallerOption, smaller),
        (Cause::Added, best([-left.rest, -right.rest])),
        (Cause::FlippedSign, -kept.value),
        (Cause::Overwritten, best([old_left, right.rest])),
        (Cause::Overwritten, best([left.rest, old_right])),
        (Cause::WrongCell, best([right.rest, left.rest])),
        (Cause::Total, Outcome::new(sum, kept.value).first_score),
        (Cause::LargerCoin, larger_coin),
    ];
    let mut causes = Vec::new();
    for (cause, result) in results {
        if result == answer && answer != kept.value && !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes
}
