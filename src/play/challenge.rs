//! Puzzles about simple strategies, and rows to practise on.

use crate::{
    Choice, InputError, Method, Outcome, Player, Range, Row, Side, limits,
    rules::table::Table,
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

/// A greedy first player, who breaks each tie in the best way, against a perfect second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GreedTrial {
    pub verdict: GreedVerdict,
    pub greedy: Outcome,
    pub perfect: Outcome,
}

/// The first player's lead when they always take a larger end. Ties make this a table of its own.
fn best_greedy_lead(row: &Row) -> i64 {
    let n = row.len();
    // Both hold the diagonal below, by row: the greedy lead, and the mover's perfect one.
    let mut greedy: Vec<i64> = row.iter().map(|coin| Player::after(n - 1).sign() * coin).collect();
    let mut perfect: Vec<f64> = Vec::new();
    Table::new(row).climb(row.whole(), 0, n - 1, &mut |diagonal, leads| {
        for i in (0..leads.len()).filter(|_| diagonal > 0) {
            let range = Range::new(i, i + diagonal);
            let coin = |side| row[range.end(side)];
            let rest = |side| greedy[range.without(side).i];
            greedy[i] = match range.mover(n) {
                Player::First => {
                    let larger = coin(Side::Left).max(coin(Side::Right));
                    let lead =
                        |side| if coin(side) == larger { larger + rest(side) } else { i64::MIN };
                    lead(Side::Left).max(lead(Side::Right))
                }
                Player::Second => {
                    let rests = Side::BOTH.map(|side| perfect[range.without(side).i] as i64);
                    let reply = Choice::by_lead(row, range, rests).kept;
                    rest(reply) - coin(reply)
                }
            };
        }
        leads.clone_into(&mut perfect);
    });
    greedy[0]
}

pub fn try_greed(row: &Row) -> Result<GreedTrial, InputError> {
    Method::Diagonal.check_length(row)?;
    let perfect = solve(row);
    let greedy = Outcome::new(row.total(), best_greedy_lead(row));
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

/// Different rows for a class, the same for the same seed. The count and the length are brought
/// within their [`limits`].
pub fn class_set(seed: u32, count: usize, length: usize) -> Vec<Row> {
    let length = length.clamp(*limits::SHEET_LENGTH.start(), *limits::SHEET_LENGTH.end());
    let mut source = seeded_rows(seed, length);
    let mut rows = Vec::new();
    while rows.len() < count.min(*limits::SHEETS.end()) {
        let fresh = source.next().filter(|row| !rows.contains(row));
        rows.extend(fresh);
    }
    rows
}
