use crate::{Player, Range, Row, Side, rules::table::Table};
use serde::{Serialize, Serializer};

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub player: Player,
    /// The coins that were left before the move.
    pub range: Range,
    pub side: Side,
    pub coin: i64,
    /// How much smaller the mover's final lead is than after the best move, if play is perfect
    /// from here on.
    #[serde(serialize_with = "as_float")]
    pub loss: i64,
    /// Both players' scores after the move.
    pub scores: [i64; 2],
}

/// A loss may be twice the limit on a row, but it is even, so a float holds it exactly.
fn as_float<S: Serializer>(loss: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(*loss as f64)
}

/// A game from its first move, judged against the solved table.
pub(crate) struct Playthrough {
    pub moves: Vec<Move>,
}

impl Playthrough {
    /// Plays until the row is empty or `pick` has no move. `pick` is told what is left, and the
    /// best move on it.
    pub fn new(table: &Table, pick: &mut dyn FnMut(Range, Side) -> Option<Side>) -> Self {
        Self::from(table, table.row().whole(), pick)
    }

    /// A game on the coins of `range` alone. Whoever moves on it is the first player.
    pub fn from(
        table: &Table,
        mut range: Range,
        pick: &mut dyn FnMut(Range, Side) -> Option<Side>,
    ) -> Self {
        let row: &Row = table.row();
        let mut descent = table.descent();
        let mut scores = [0; 2];
        let mut moves = Vec::new();
        loop {
            let choice = (range.length() > 1).then(|| descent.choice(range));
            let Some(side) = pick(range, choice.map_or(Side::Left, |choice| choice.kept)) else {
                break;
            };
            let player = Player::after(moves.len());
            let coin = row[range.end(side)];
            scores[player as usize] += coin;
            let loss = choice.map_or(0, |choice| choice.loss(side));
            moves.push(Move { player, range, side, coin, loss, scores });
            if choice.is_none() {
                break;
            }
            range = range.without(side);
        }
        Self { moves }
    }

    pub fn perfect(table: &Table) -> Self {
        Self::new(table, &mut |_, best| Some(best))
    }
}

/// The number, from 0, of the move that took the coin at `index`.
pub(crate) fn turn_of(moves: &[Move], index: usize) -> Option<usize> {
    let still_there = moves.partition_point(|made| (made.range.i..=made.range.j).contains(&index));
    let turn = still_there.checked_sub(1)?;
    (moves[turn].range.end(moves[turn].side) == index).then_some(turn)
}
