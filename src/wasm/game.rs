use super::{Thrown, convert, to_js, to_row};
use crate::{Game, Player, Position, Range, Side, Strategy};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct GameHandle(Game);

#[derive(Serialize, Tsify)]
pub struct Attempts(Vec<Vec<i64>>);

/// A move crosses as 0 for left and 1 for right.
fn to_sides(moves: &[f64]) -> Vec<Side> {
    moves.iter().map(|&code| Side::BOTH[usize::from(code != 0.0)]).collect()
}

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<f64>) -> Thrown<GameHandle> {
        Ok(Self(Game::new(&to_row(nums)?)?))
    }

    pub fn position(&self, moves: &[f64]) -> Ts<Position> {
        to_js(&self.0.position(&to_sides(moves)))
    }

    pub fn reply(&self, moves: &[f64], greedy: bool) -> Option<u8> {
        let strategy = if greedy { Strategy::Greedy } else { Strategy::Perfect };
        self.0.reply(&to_sides(moves), strategy).map(|side| side as u8)
    }

    #[wasm_bindgen(js_name = perfectMoves)]
    pub fn perfect_moves(&self) -> Vec<f64> {
        self.0.perfect_moves().iter().map(|&side| f64::from(side as u8)).collect()
    }

    #[wasm_bindgen(js_name = everyAttempt)]
    pub fn every_attempt(&self, second: bool) -> Ts<Attempts> {
        to_js(&Attempts(self.0.every_attempt(Player::after(second.into()))))
    }

    #[wasm_bindgen(unchecked_return_type = "Coin[]")]
    pub fn coins(&self, moves: &[f64], i: usize, j: usize, most: usize) -> JsValue {
        convert(&self.0.coins(&to_sides(moves), Range::new(i, j), most))
    }

    #[wasm_bindgen(unchecked_return_type = "TableCell[]")]
    pub fn cells(
        &self,
        moves: &[f64],
        top: usize,
        bottom: usize,
        left: usize,
        right: usize,
    ) -> JsValue {
        convert(&self.0.cells(&to_sides(moves), top..bottom, left..right))
    }
}
