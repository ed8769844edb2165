use super::{Thrown, convert, to_js, to_row};
use crate::{Exercise, Progress, Range};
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

    #[wasm_bindgen(unchecked_return_type = "Coin[]")]
    pub fn coins(&self, i: usize, j: usize, most: usize) -> JsValue {
        convert(&self.0.coins(Range::new(i, j), most))
    }

    #[wasm_bindgen(unchecked_return_type = "TableCell[]")]
    pub fn cells(&self, top: usize, bottom: usize, left: usize, right: usize) -> JsValue {
        convert(&self.0.cells(top..bottom, left..right))
    }

    #[wasm_bindgen(unchecked_return_type = "Slot[]")]
    pub fn slots(&self, from: usize, to: usize) -> JsValue {
        convert(&self.0.slots(from..to))
    }
}
