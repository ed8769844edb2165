use serde::{Deserialize, Serialize};

/// An end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The side with the larger value. Between equals it is the left.
    pub(crate) fn of_larger(left: i64, right: i64) -> Self {
        if left >= right { Side::Left } else { Side::Right }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    First,
    Second,
}

impl Player {
    /// Whose turn it is once `moves` coins are gone.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// The factor that turns this player's lead into the first player's.
    pub(crate) fn sign(self) -> i64 {
        match self {
            Player::First => 1,
            Player::Second => -1,
        }
    }
}

/// The coins `i` to `j`, both included: a position in the game, and a cell of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Range {
    pub i: usize,
    pub j: usize,
}

impl Range {
    pub const fn new(i: usize, j: usize) -> Self {
        Self { i, j }
    }

    pub fn length(self) -> usize {
        self.j - self.i + 1
    }

    pub(crate) fn end(self, side: Side) -> usize {
        match side {
            Side::Left => self.i,
            Side::Right => self.j,
        }
    }

    /// What a move leaves of a range of two coins or more.
    pub(crate) fn without(self, side: Side) -> Self {
        match side {
            Side::Left => Self::new(self.i + 1, self.j),
            Side::Right => Self::new(self.i, self.j - 1),
        }
    }

    /// Who moves here, in a game that began with `n` coins.
    pub(crate) fn mover(self, n: usize) -> Player {
        Player::after(n - self.length())
    }
}
