//! Writes JavaScript bindings for a wasm file. It builds far sooner than wasm-bindgen-cli, and
//! Cargo.lock keeps its version equal to the crate's wasm-bindgen.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [input, folder] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
