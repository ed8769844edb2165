use super::{Thrown, list_to_js, to_js, to_row};
use crate::{
    Coin, Frame, InputError, Line, Range, Slot, Stack, TableCell, Trace, Tree, Unfold, error::pick,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A trace in wasm memory. Its owner must call `free`.
#[wasm_bindgen]
pub struct RunHandle(pub(super) Trace);

fn to_numbers(steps: impl IntoIterator<Item = u64>) -> Vec<f64> {
    steps.into_iter().map(|step| step as f64).collect()
}

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(nums: Vec<f64>, method: &str) -> Thrown<RunHandle> {
        Ok(Self(crate::trace(&to_row(nums)?, method.parse()?)?))
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> f64 {
        self.0.step_count() as f64
    }

    #[wasm_bindgen(js_name = firstChoice)]
    pub fn first_choice(&self) -> f64 {
        self.0.first_choice() as f64
    }

    #[wasm_bindgen(js_name = firstFlaw)]
    pub fn first_flaw(&self) -> Option<f64> {
        self.0.first_flaw().map(|step| step as f64)
    }

    pub fn marks(&self) -> Vec<f64> {
        to_numbers(self.0.marks())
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

    pub fn coins(&self, step: f64, i: usize, j: usize, most: usize) -> Vec<Ts<Coin>> {
        list_to_js(&self.0.coins(step as u64, Range::new(i, j), most))
    }

    pub fn cells(
        &self,
        step: f64,
        top: usize,
        bottom: usize,
        left: usize,
        right: usize,
    ) -> Vec<Ts<TableCell>> {
        list_to_js(&self.0.cells(step as u64, top..bottom, left..right))
    }

    pub fn slots(&self, step: f64, from: usize, to: usize) -> Vec<Ts<Slot>> {
        list_to_js(&self.0.slots(step as u64, from..to))
    }

    pub fn tree(&self, step: f64, whole: u32, callers: usize, opened: &[f64]) -> Ts<Tree> {
        let opened: Vec<u64> = opened.iter().map(|&start| start as u64).collect();
        to_js(&self.0.tree(step as u64, Unfold { whole: whole.into(), callers, opened: &opened }))
    }

    pub fn stack(&self, step: f64, most: usize) -> Ts<Stack> {
        to_js(&self.0.stack(step as u64, most))
    }
}
