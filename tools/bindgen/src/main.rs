//! Writes JavaScript bindings for a wasm file. It builds far sooner than wasm-bindgen-cli, and
//! Cargo.lock keeps its version equal to the crate's wasm-bindgen.

use std::{env, error::Error, fs};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [input, folder] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    // Node 20 aborts if a caller is deoptimised while wasm is about to return an `externref`.
    // Bindgen uses plain integers instead when the module does not list the feature. The compiler
    // flag alone does not unlist it, since the standard library comes built with it.
    let mut wasm = fs::read(input)?;
    let listing = b"+\x0freference-types";
    if let Some(at) = wasm.windows(listing.len()).rposition(|bytes| bytes == listing) {
        wasm[at] = b'-';
    }
    Bindgen::new()
        .input_bytes("core", wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
