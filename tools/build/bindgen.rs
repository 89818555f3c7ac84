//! Runs wasm-bindgen: `bindgen <input.wasm> <output folder>`.
//!
//! As a dev-dependency it always matches the crate's version, which an installed CLI may not.

use std::{env, error::Error, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

/// Custom sections in which `ship!` leaves what the page needs to know of the game.
const PAGE_FACTS: [&str; 3] = ["title", "storage-prefix", "background"];
const CLOSURE_ERROR: &[u8] = b"closure invoked recursively or after being dropped";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: bindgen <input.wasm> <output folder>".into());
    };
    let mut bindgen = Bindgen::new();
    // Only the twin that `make size` builds has debug information to keep.
    bindgen.input_path(input).out_name("game").keep_debug(true).bundler(true)?;
    let mut output = bindgen.generate_output()?;

    fs::create_dir_all(folder)?;
    for name in PAGE_FACTS {
        // The linker leaves out an empty section.
        let section = output.wasm_mut().customs.remove_raw(name);
        fs::write(Path::new(folder).join(name), section.map(|section| section.data).unwrap_or_default())?;
    }

    // An export keeps its code and data alive, even if no JavaScript ever uses it.
    let glue = format!("{}{}", output.js(), output.start().map_or("", String::as_str));
    let exports = &mut output.wasm_mut().exports;
    let unused = exports.iter().filter(|export| !glue.contains(&format!("wasm.{}", export.name)));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        exports.delete(id);
    }

    // wasm-bindgen leaves this text in every module. wasm-opt cannot tell that, but drops zeros.
    if !glue.contains("Closure") {
        let data = &mut output.wasm_mut().data;
        for id in data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
            let bytes = &mut data.get_mut(id).value;
            if let Some(start) = bytes.windows(CLOSURE_ERROR.len()).position(|text| text == CLOSURE_ERROR) {
                bytes[start..][..CLOSURE_ERROR.len()].fill(0);
            }
        }
    }
    Ok(output.emit(folder)?)
}
