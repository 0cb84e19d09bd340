//! Writes the engine's JavaScript side. wasm-bindgen's own command would do, but nobody then has to
//! install it in exactly the right version.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &std::env::args().skip(1).collect::<Vec<String>>()[..] else {
        bail!("give the compiled engine, and the folder to write to");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").typescript(true).omit_default_module_path(true);
    bindgen.web(true)?.generate(folder)
}
