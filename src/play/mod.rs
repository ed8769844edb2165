//! Playing the game: a referee, a computer opponent, and puzzles.

pub(crate) mod challenge;
pub(crate) mod game;
pub(crate) mod opponent;
