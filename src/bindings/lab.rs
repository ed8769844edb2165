use super::{Thrown, code::wholes, from_js, refused, to_js};
use crate::{
    Row,
    error::pick,
    lab::{Check, Goal, Recurrence, Report},
    methods::loops::worked::Worked,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct FormulaText {
    base: String,
    recurrence: String,
    order: String,
    meaning: Option<String>,
}

fn parsed(formula: Ts<FormulaText>) -> Thrown<(Recurrence, Option<Goal>)> {
    let FormulaText { base, recurrence, order, meaning } = from_js(formula)?;
    let recurrence =
        Recurrence::new(&base, &recurrence, pick("order", &order)?).map_err(refused)?;
    Ok((recurrence, meaning.map(|meaning| pick("meaning", &meaning)).transpose()?))
}

/// Without a meaning, the formula is only parsed.
#[wasm_bindgen(js_name = checkFormula)]
pub fn check_formula(formula: Ts<FormulaText>) -> Thrown<Option<Ts<Check>>> {
    let (recurrence, goal) = parsed(formula)?;
    goal.map(|goal| to_js(&recurrence.check(goal))).transpose()
}

#[derive(Serialize, Tsify)]
pub struct FormulaRun {
    report: Report,
    cells: Vec<Worked>,
}

#[wasm_bindgen(js_name = runFormula)]
pub fn run_formula(formula: Ts<FormulaText>, nums: Vec<f64>) -> Thrown<Ts<FormulaRun>> {
    let (recurrence, goal) = parsed(formula)?;
    let (report, cells) = recurrence.run(&Row::new(wholes(nums))?, goal)?;
    to_js(&FormulaRun { report, cells })
}
