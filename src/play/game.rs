//! Playing the game, and learning from it afterwards.

use crate::{
    Choice, Coin, InputError, Method, Move, Outcome, Player, Range, Row, Side, TableCell,
    frames::windows, rules::playthrough::Playthrough, rules::solve::wins, rules::table::Table,
};
use serde::Serialize;
use std::ops::Range as Span;

/// How a computer player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Perfect,
    /// Takes the larger end.
    Greedy,
}

/// One player's moves in a whole game, and the lead that they end with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Way {
    pub moves: Vec<Move>,
    pub lead: i64,
}

/// A game after some moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// Oldest first. Of a long game: the latest, and the decisive one.
    pub moves: Vec<Move>,
    /// The coins that are left, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    pub player: Player,
    /// Both moves worked out: those that are open now or, at the end, those that were at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// Present once the row is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The last move that turned a game which its player could still win into one they could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decisive: Option<Move>,
}

/// The referee for one row. It keeps no moves: each call is given all the moves so far.
///
/// ```
/// use predict_the_winner::{Game, Row, Side, Strategy};
///
/// let game = Game::new(&Row::new([1, 5, 233, 7])?)?;
/// assert_eq!(game.reply(&[], Strategy::Perfect), Some(Side::Left));
/// assert_eq!(game.position(&[Side::Right]).moves[0].loss, 444);
/// # Ok::<(), predict_the_winner::InputError>(())
/// ```
pub struct Game(pub(crate) Table);

impl Game {
    const MOST_MOVES_LISTED: usize = 100;
    /// On a longer row a player has more than sixteen ways to play.
    const LONGEST_EXHAUSTED: usize = 9;

    pub fn new(row: &Row) -> Result<Self, InputError> {
        Method::Diagonal.check_length(row)?;
        Ok(Self(Table::new(row)))
    }

    pub(crate) fn moves(&self, sides: &[Side]) -> Vec<Move> {
        let mut sides = sides.iter();
        Playthrough::new(&self.0, &mut |_, _| sides.next().copied()).moves
    }

    fn left_after(&self, sides: &[Side]) -> Option<Range> {
        let row = self.0.row();
        (sides.len() < row.len())
            .then(|| sides.iter().fold(row.whole(), |range, &side| range.without(side)))
    }

    pub fn position(&self, sides: &[Side]) -> Position {
        let (row, range, mut moves) = (self.0.row(), self.left_after(sides), self.moves(sides));
        let (mut forecast, mut decisive) = (self.0.lead(row.whole()), None);
        for made in &moves {
            let before = forecast;
            forecast -= made.player.sign() * made.loss;
            if wins(before) != wins(forecast) {
                decisive = Some(*made);
            }
        }
        let open = range.unwrap_or(row.whole());
        let mut later = moves.len();
        moves.retain(|&made| {
            later -= 1;
            later < Self::MOST_MOVES_LISTED || Some(made) == decisive
        });
        Position {
            moves,
            range,
            player: Player::after(sides.len()),
            choice: (open.length() > 1).then(|| self.0.choice(open)),
            outcome: range.is_none().then(|| Outcome::new(row.total(), forecast)),
            decisive,
        }
    }

    /// The move of a computer player, unless the game is over.
    pub fn reply(&self, sides: &[Side], strategy: Strategy) -> Option<Side> {
        let (row, range) = (self.0.row(), self.left_after(sides)?);
        Some(match strategy {
            Strategy::Perfect if range.length() > 1 => self.0.choice(range).kept,
            _ => Side::of_larger(row[range.i], row[range.j]),
        })
    }

    /// The game that two perfect players would play.
    pub fn perfect_moves(&self) -> Vec<Side> {
        Playthrough::perfect(&self.0).moves.iter().map(|made| made.side).collect()
    }

    /// Every way in which `player` can play against a perfect opponent. Empty when there are too
    /// many to look through.
    pub fn every_attempt(&self, player: Player) -> Vec<Way> {
        let (n, mut attempts) = (self.0.row().len(), Vec::new());
        if n > Self::LONGEST_EXHAUSTED {
            return attempts;
        }
        let choices = (n - player as usize) / 2;
        for plan in 0..1usize << choices {
            let mut pick = |range: Range, best| {
                let is_own = range.mover(n) == player && range.length() > 1;
                let own = || Side::BOTH[plan >> (choices - 1 - (n - range.length()) / 2) & 1];
                Some(if is_own { own() } else { best })
            };
            let mut moves = Playthrough::new(&self.0, &mut pick).moves;
            let [first, second] = moves[n - 1].scores;
            moves.retain(|made| made.player == player);
            attempts.push(Way { moves, lead: player.sign() * (first - second) });
        }
        attempts
    }

    pub fn coins(&self, sides: &[Side], range: Range, most: usize) -> Vec<Coin> {
        windows::coins(self.0.row(), &self.moves(sides), range, most)
    }

    /// A window on the solved table, with the path of this game through it.
    pub fn cells(&self, sides: &[Side], rows: Span<usize>, columns: Span<usize>) -> Vec<TableCell> {
        let cell = |range| Some(TableCell::solved(&self.0, range, 0, 0));
        windows::cells(self.0.row().len(), &self.moves(sides), rows, columns, &cell)
    }
}
