//! The only code that knows JavaScript. Rows cross as typed arrays, and small results through
//! serde. Steps cross as numbers, since even the longest run has fewer than 2^53.

#[cfg(feature = "page")]
mod catalogue;
mod game;
mod heat_map;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "page")]
mod page;
mod practice;
mod run;
mod to_js;

use crate::{InputError, Outcome, Place, Row};
use to_js::{convert, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Array;

type Thrown<T> = Result<T, JsValue>;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        to_js(&error).into()
    }
}

#[wasm_bindgen]
extern "C" {
    /// Rust's own formatting of floats would add a tenth to the module.
    #[wasm_bindgen(js_name = String)]
    fn float_to_string(value: f64) -> String;
}

fn to_row(nums: Vec<f64>) -> Result<Row, InputError> {
    if let Some(index) = nums.iter().position(|num| num.trunc() != *num) {
        let place = Place { text: float_to_string(nums[index]), item: index + 1, at: None };
        return Err(match nums[index].is_nan() {
            true => InputError::NotANumber { place },
            false => InputError::NotWhole { place },
        });
    }
    Row::new(nums.into_iter().map(|num| num as i64).collect::<Vec<_>>())
}

fn from_row(row: Row) -> Vec<f64> {
    row.into_vec().into_iter().map(|num| num as f64).collect()
}

/// Returns the row, and adds its notes to `notes`.
#[wasm_bindgen]
pub fn read(
    text: &str,
    count_first: Option<bool>,
    #[wasm_bindgen(unchecked_param_type = "Note[]")] notes: &Array,
) -> Thrown<Vec<f64>> {
    let reading = crate::read(text, count_first)?;
    for note in &reading.notes {
        notes.push(&to_js(note).into());
    }
    Ok(from_row(reading.row))
}

#[wasm_bindgen]
pub fn solve(nums: Vec<f64>) -> Thrown<Ts<Outcome>> {
    Ok(to_js(&crate::solve(&to_row(nums)?)))
}
