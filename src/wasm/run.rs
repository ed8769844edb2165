use super::{Thrown, convert, to_js, to_row};
use crate::{Frame, InputError, Line, Range, Stack, Trace, Tree, Unfold, error::pick};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A trace in wasm memory. Its owner must call `free`.
#[wasm_bindgen]
pub struct RunHandle(pub(super) Trace);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    step_count: u64,
    first_choice: u64,
    first_flaw: Option<u64>,
}

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<f64>, method: &str) -> Thrown<RunHandle> {
        Ok(Self(crate::trace(&to_row(nums)?, method.parse()?)?))
    }

    pub fn outline(&self) -> Ts<Outline> {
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
        Ok(to_js(&self.0.frame(step as u64)?))
    }

    #[wasm_bindgen(js_name = nextUse)]
    pub fn next_use(
        &self,
        step: f64,
        #[wasm_bindgen(unchecked_param_type = "Line")] line: &str,
    ) -> Thrown<Option<f64>> {
        Ok(self.0.next_use(step as u64, pick("line", line, &Line::NAMES)?).map(|step| step as f64))
    }

    #[wasm_bindgen(unchecked_return_type = "Coin[]")]
    pub fn coins(&self, step: f64, i: usize, j: usize, most: usize) -> JsValue {
        convert(&self.0.coins(step as u64, Range::new(i, j), most))
    }

    #[wasm_bindgen(unchecked_return_type = "TableCell[]")]
    pub fn cells(
        &self,
        step: f64,
        top: usize,
        bottom: usize,
        left: usize,
        right: usize,
    ) -> JsValue {
        convert(&self.0.cells(step as u64, top..bottom, left..right))
    }

    #[wasm_bindgen(unchecked_return_type = "Slot[]")]
    pub fn slots(&self, step: f64, from: usize, to: usize) -> JsValue {
        convert(&self.0.slots(step as u64, from..to))
    }

    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn table(&self) -> JsValue {
        convert(&self.0.table().collect::<Vec<_>>())
    }

    pub fn tree(&self, step: f64, whole: u32, callers: usize, opened: &[f64]) -> Ts<Tree> {
        let opened: Vec<u64> = opened.iter().map(|&start| start as u64).collect();
        to_js(&self.0.tree(step as u64, Unfold { whole: whole.into(), callers, opened: &opened }))
    }

    pub fn stack(&self, step: f64, most: usize) -> Ts<Stack> {
        to_js(&self.0.stack(step as u64, most))
    }
}
