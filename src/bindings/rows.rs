use super::{Thrown, from_js, list_to_js, to_js};
use crate::{InputError, Note, Outcome, Place, ReadOptions, Row};
use js_sys::Float64Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Rust's own formatting of floats would add a tenth to the module.
    #[wasm_bindgen(js_name = String)]
    fn float_to_string(value: f64) -> String;
}

pub(super) fn to_row(nums: Vec<f64>) -> Result<Row, InputError> {
    if let Some(index) = nums.iter().position(|num| num.trunc() != *num) {
        let place = Place { text: float_to_string(nums[index]), item: index + 1, at: None };
        return Err(match nums[index].is_nan() {
            true => InputError::NotANumber { place },
            false => InputError::NotWhole { place },
        });
    }
    Row::new(nums.into_iter().map(|num| num as i64).collect::<Vec<_>>())
}

pub(super) fn from_row(row: Row) -> Vec<f64> {
    row.into_vec().into_iter().map(|num| num as f64).collect()
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array")]
    nums: Float64Array,
    notes: Vec<Note>,
}

#[wasm_bindgen]
pub fn read(text: &str, options: Ts<ReadOptions>) -> Thrown<Ts<Reading>> {
    let crate::Reading { row, notes } = crate::read(text, from_js(options)?)?;
    to_js(&Reading { nums: from_row(row)[..].into(), notes })
}

#[wasm_bindgen(unchecked_return_type = "Offer[]")]
pub fn offers(text: &str, options: Ts<ReadOptions>) -> Thrown<JsValue> {
    list_to_js(&crate::offers(text, from_js(options)?))
}

#[wasm_bindgen]
pub fn solve(nums: Vec<f64>) -> Thrown<Ts<Outcome>> {
    to_js(&crate::solve(&to_row(nums)?))
}
