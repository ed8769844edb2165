//! The bindings that only the page calls.

use super::{Thrown, convert, from_row, to_js, to_row};
use crate::{GreedTrial, Parity, Row};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Rows(Vec<Vec<i64>>);

fn rows_to_js(rows: impl IntoIterator<Item = Row>) -> Ts<Rows> {
    to_js(&Rows(rows.into_iter().map(Row::into_vec).collect()))
}

#[wasm_bindgen(js_name = tryGreed)]
pub fn try_greed(nums: Vec<f64>) -> Thrown<Ts<GreedTrial>> {
    Ok(to_js(&crate::try_greed(&to_row(nums)?)?))
}

#[wasm_bindgen(js_name = greedTrap)]
pub fn greed_trap(seed: u32) -> Vec<f64> {
    from_row(crate::greed_trap(seed))
}

#[wasm_bindgen]
pub fn parity(nums: Vec<f64>) -> Thrown<Ts<Parity>> {
    Ok(to_js(&crate::parity(&to_row(nums)?)))
}

#[wasm_bindgen(js_name = parityCounterexamples)]
pub fn parity_counterexamples() -> Ts<Rows> {
    rows_to_js(crate::parity_counterexamples().into_iter().flatten())
}

#[wasm_bindgen(js_name = classSet)]
pub fn class_set(seed: u32, count: usize, length: usize) -> Ts<Rows> {
    rows_to_js(crate::class_set(seed, count, length))
}

#[wasm_bindgen(unchecked_return_type = "Comparison[]")]
pub fn compare(nums: Vec<f64>) -> Thrown<JsValue> {
    Ok(convert(&crate::compare(&to_row(nums)?)))
}

#[wasm_bindgen(js_name = randomRow)]
pub fn random_row(seed: u32, length: usize) -> Vec<f64> {
    from_row(crate::random_row(seed, length))
}
