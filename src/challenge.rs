//! Puzzles about simple strategies, and rows to practise on.

use crate::{
    Game, InputError, Outcome, Player, Row, Strategy,
    search::{seeded_rows, shortest_row},
    solve,
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GreedVerdict {
    /// The first player can win, but not by taking the larger end.
    ThrowsItAway,
    Wins,
    /// The first player loses whatever they do, so greed is not to blame.
    Hopeless,
}

/// A greedy first player against a perfect second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GreedTrial {
    pub verdict: GreedVerdict,
    pub greedy: Outcome,
    pub perfect: Outcome,
}

pub fn try_greed(row: &Row) -> Result<GreedTrial, InputError> {
    let (game, mut sides) = (Game::new(row)?, Vec::new());
    let strategy = |moves| {
        if Player::after(moves) == Player::First { Strategy::Greedy } else { Strategy::Perfect }
    };
    while let Some(side) = game.reply(&sides, strategy(sides.len())) {
        sides.push(side);
    }
    let perfect = solve(row);
    let greedy = game.position(&sides).outcome.unwrap_or(perfect);
    let verdict = match (greedy.first_wins, perfect.first_wins) {
        (true, _) => GreedVerdict::Wins,
        (false, true) => GreedVerdict::ThrowsItAway,
        (false, false) => GreedVerdict::Hopeless,
    };
    Ok(GreedTrial { verdict, greedy, perfect })
}

/// Six numbers on which the first player can win outright, but not by greed.
pub fn greed_trap(seed: u32) -> Row {
    let is_trap =
        |trial: GreedTrial| trial.verdict == GreedVerdict::ThrowsItAway && trial.perfect.margin > 0;
    seeded_rows(seed, 6)
        .find(|row| try_greed(row).is_ok_and(is_trap))
        .expect("the rows are endless")
}

/// On an even length the first player can take all the coins at even places, or all at odd ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Parity {
    pub even_sum: i64,
    pub odd_sum: i64,
    /// The lead that taking the richer set gives. On an odd length it cannot be forced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<i64>,
    pub perfect: Outcome,
}

pub fn parity(row: &Row) -> Parity {
    let even_sum: i64 = row.iter().step_by(2).sum();
    let odd_sum = row.total() - even_sum;
    let lead = row.len().is_multiple_of(2).then_some((even_sum - odd_sum).abs());
    Parity { even_sum, odd_sum, lead, perfect: solve(row) }
}

/// The shortest rows on which the odd-or-even strategy is not the best, and on which the first
/// player loses.
pub fn parity_counterexamples() -> [Option<Row>; 2] {
    let falls_short = |row: &Row| parity(row).lead.is_some_and(|lead| lead < solve(row).margin);
    let short = shortest_row(&falls_short).or_else(|| seeded_rows(0, 6).find(falls_short));
    [short, shortest_row(&|row| !solve(row).first_wins)]
}

/// Different rows for a class, the same for the same seed. At most 60, of 3 to 10 numbers.
pub fn class_set(seed: u32, count: usize, length: usize) -> Vec<Row> {
    let (mut source, mut rows) = (seeded_rows(seed, length.clamp(3, 10)), Vec::new());
    while rows.len() < count.min(60) {
        let fresh = source.next().filter(|row| !rows.contains(row));
        rows.extend(fresh);
    }
    rows
}
