use super::{Thrown, from_js, rows::to_row, to_js};
use crate::{Frame, InputError, Stack, Trace, Tree, Unfold, error::pick};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A trace in wasm memory. Its owner must call `free`. It never changes, so games and exercises
/// are told their moves on each call.
#[wasm_bindgen]
pub struct RunHandle(pub(super) Trace);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    step_count: u64,
    first_choice: u64,
    first_flaw: Option<u64>,
}

#[derive(Deserialize, Tsify)]
pub struct Unfolding {
    whole: u64,
    callers: usize,
    opened: Vec<u64>,
}

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<f64>, method: &str) -> Thrown<RunHandle> {
        Ok(Self(crate::trace(&to_row(nums)?, method.parse()?)?))
    }

    pub fn outline(&self) -> Thrown<Ts<Outline>> {
        let run = &self.0;
        to_js(&Outline {
            step_count: run.step_count(),
            first_choice: run.first_choice(),
            first_flaw: run.first_flaw(),
        })
    }

    pub fn marks(&self) -> Vec<f64> {
        self.0.marks().iter().map(|&step| step as f64).collect()
    }

    pub fn frame(&self, step: f64) -> Thrown<Ts<Frame>> {
        if step < 0.0 || step.trunc() != step {
            return Err(InputError::NoSuchStep { last: self.0.step_count() - 1 }.into());
        }
        to_js(&self.0.frame(step as u64)?)
    }

    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(&self, i: usize, j: usize) -> Option<f64> {
        self.0.step_of(crate::Range { i, j }).map(|step| step as f64)
    }

    #[wasm_bindgen(js_name = nextUse)]
    pub fn next_use(&self, step: f64, line: &str) -> Thrown<Option<f64>> {
        Ok(self.0.next_use(step as u64, pick("line", line)?).map(|step| step as f64))
    }

    #[cfg(feature = "page")]
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn table(&self) -> Thrown<JsValue> {
        super::list_to_js(&self.0.table().collect::<Vec<_>>())
    }

    pub fn tree(&self, step: f64, unfolding: Ts<Unfolding>) -> Thrown<Ts<Tree>> {
        let Unfolding { whole, callers, opened } = from_js(unfolding)?;
        to_js(&self.0.tree(step as u64, Unfold { whole, callers, opened: &opened }))
    }

    pub fn stack(&self, step: f64, most: usize) -> Thrown<Ts<Stack>> {
        to_js(&self.0.stack(step as u64, most))
    }
}
