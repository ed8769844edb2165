//! The methods and limits. The build writes them out as data, so that a figure can check its
//! attributes and take its size without starting the module.

use super::to_js;
use crate::{About, Exercise, Method, limits};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct MethodInfo {
    name: Method,
    about: About,
    /// The method that practice uses in its place.
    exercise: Method,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    methods: Vec<MethodInfo>,
    row_limit: usize,
    trace_limit: usize,
    text_limit: usize,
}

#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    to_js(&Catalogue {
        methods: Method::ALL
            .map(|name| MethodInfo {
                name,
                about: name.about(),
                exercise: Exercise::method_for(name),
            })
            .into(),
        row_limit: limits::ROW,
        trace_limit: limits::TRACE,
        text_limit: limits::TEXT,
    })
}
