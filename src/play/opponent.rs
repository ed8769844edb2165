//! A game against somebody. The computer's replies follow from the person's moves, so only those
//! are kept, and taking one back takes back the reply too.

use crate::{
    Game, InputError, Player, Side, error::unknown, limits, rules::playthrough::Playthrough,
};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Perfect,
    Greedy,
    Person,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Match {
    pub opponent: Opponent,
    pub you: Player,
    /// The moves that people have made, each `L` or `R`. Links store it.
    pub moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    Left,
    Right,
    Undo,
}

pub(crate) fn read_moves(moves: &str) -> Result<Vec<Side>, InputError> {
    let side = |letter| match letter {
        b'L' if moves.len() <= limits::TRACE => Ok(Side::Left),
        b'R' if moves.len() <= limits::TRACE => Ok(Side::Right),
        _ => Err(unknown("moves", moves, &["L", "R", "LRRL…"])),
    };
    moves.bytes().map(side).collect()
}

impl Match {
    fn is_computers(&self, turn: usize) -> bool {
        self.opponent != Opponent::Person && Player::after(turn) != self.you
    }
}

impl Game {
    /// Every move of a match so far, the computer's too.
    ///
    /// ```
    /// use predict_the_winner::{Game, Match, Opponent, Player, Row, Side};
    ///
    /// let game = Game::new(&Row::new([1, 5, 233, 7])?)?;
    /// let played = Match { opponent: Opponent::Perfect, you: Player::First, moves: "R".into() };
    /// assert_eq!(game.sides(&played)?, [Side::Right, Side::Right]);
    /// # Ok::<(), predict_the_winner::InputError>(())
    /// ```
    pub fn sides(&self, played: &Match) -> Result<Vec<Side>, InputError> {
        let row = self.0.row();
        let mut chosen = read_moves(&played.moves)?.into_iter();
        let game = Playthrough::new(&self.0, &mut |range, best| match played.opponent {
            _ if !played.is_computers(row.len() - range.length()) => chosen.next(),
            Opponent::Greedy => Some(Side::of_larger(row[range.i], row[range.j])),
            _ => Some(best),
        });
        Ok(game.moves.iter().map(|made| made.side).collect())
    }

    /// The match's `moves` after a turn. Once the row is empty, only undoing changes them.
    pub fn after(&self, played: &Match, turn: Turn) -> Result<String, InputError> {
        let made = self.sides(played)?.len();
        let by_people = (0..made).filter(|&turn| !played.is_computers(turn)).count();
        let mut moves = played.moves[..by_people].to_owned();
        match turn {
            Turn::Undo => moves.truncate(by_people.saturating_sub(1)),
            _ if made == self.0.row().len() => {}
            Turn::Left => moves.push('L'),
            Turn::Right => moves.push('R'),
        }
        Ok(moves)
    }
}
