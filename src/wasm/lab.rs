use super::{Thrown, run::RunHandle, to_js, to_row};
use crate::{
    error::pick,
    lab::{Check, FormulaError, Goal, ORDERS, Recurrence, Report},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

const GOALS: [(&str, Goal); 2] = [("lead", Goal::Lead), ("total", Goal::Total)];

impl From<FormulaError> for JsValue {
    fn from(error: FormulaError) -> Self {
        to_js(&error).into()
    }
}

#[wasm_bindgen]
pub struct RecurrenceHandle(Recurrence);

fn to_goal(meaning: Option<String>) -> Thrown<Option<Goal>> {
    Ok(meaning.map(|meaning| pick("meaning", &meaning, &GOALS)).transpose()?)
}

#[wasm_bindgen]
impl RecurrenceHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(base: &str, recurrence: &str, order: &str) -> Thrown<RecurrenceHandle> {
        Ok(Self(Recurrence::new(base, recurrence, pick("order", order, &ORDERS)?)?))
    }

    pub fn check(&self, meaning: &str) -> Thrown<Ts<Check>> {
        Ok(to_js(&self.0.check(pick("meaning", meaning, &GOALS)?)))
    }

    pub fn report(&self, nums: Vec<f64>, meaning: Option<String>) -> Thrown<Ts<Report>> {
        Ok(to_js(&self.0.report(&to_row(nums)?, to_goal(meaning)?)?))
    }

    pub fn trace(&self, nums: Vec<f64>, meaning: Option<String>) -> Thrown<RunHandle> {
        Ok(RunHandle(self.0.trace(&to_row(nums)?, to_goal(meaning)?)?))
    }
}
