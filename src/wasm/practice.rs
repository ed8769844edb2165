use super::{Thrown, list_to_js, to_js, to_row};
use crate::{Coin, Exercise, Progress, Range, Slot, TableCell};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ExerciseHandle(Exercise);

#[wasm_bindgen]
impl ExerciseHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<f64>, method: &str) -> Thrown<ExerciseHandle> {
        Ok(Self(Exercise::new(&to_row(nums)?, method.parse()?)?))
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(self.0.progress())
    }

    pub fn pick(&mut self, i: usize, j: usize) {
        self.0.pick(Range::new(i, j));
    }

    pub fn answer(&mut self, number: f64) {
        self.0.answer(number as i64);
    }

    pub fn hint(&mut self) {
        self.0.hint();
    }

    pub fn coins(&self, i: usize, j: usize, most: usize) -> Vec<Ts<Coin>> {
        list_to_js(&self.0.coins(Range::new(i, j), most))
    }

    pub fn cells(
        &self,
        top: usize,
        bottom: usize,
        left: usize,
        right: usize,
    ) -> Vec<Ts<TableCell>> {
        list_to_js(&self.0.cells(top..bottom, left..right))
    }

    pub fn slots(&self, from: usize, to: usize) -> Vec<Ts<Slot>> {
        list_to_js(&self.0.slots(from..to))
    }
}
