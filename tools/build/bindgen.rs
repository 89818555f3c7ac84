//! Runs wasm-bindgen on a work folder's `compiled.wasm`: `bindgen <folder> <bytes of stack> <kind of build>`.
//!
//! As a dev-dependency it always matches the crate's version, which an installed CLI may not.

mod stack;
mod trim;
#[path = "../dev/watchdog.rs"]
mod watchdog;

use std::{env, error::Error, fs, path::Path, process::ExitCode};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Custom sections in which `ship!` leaves what the page needs to know of the game.
const PAGE_FACTS: [&str; 3] = ["title", "storage-prefix", "background"];

fn main() -> ExitCode {
    let outcome = run(&env::args().skip(1).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [folder, stack_bytes, kind] = arguments else {
        return Err("usage: bindgen <folder> <bytes of stack> <kind of build>".into());
    };
    let folder = Path::new(folder);
    let (mut wasm, map) = (fs::read(folder.join("compiled.wasm"))?, fs::read_to_string(folder.join("compiled.map"))?);
    stack::check(&wasm, stack_bytes.parse()?)?;
    if kind != "dev" {
        trim::fix_switches_on(&mut wasm, &map)?;
    }
    let lean = if kind == "dev" { None } else { bind_without_objects(wasm.clone(), &map)? };
    let mut output = lean.map_or_else(|| bind(&wasm), Ok)?;
    for name in PAGE_FACTS {
        // The linker leaves out an empty section.
        let section = output.wasm_mut().customs.remove_raw(name);
        fs::write(folder.join(name), section.map(|section| section.data).unwrap_or_default())?;
    }

    // An export keeps its code and data alive, even if no JavaScript ever uses it.
    let glue = glue_of(&output);
    let exports = &mut output.wasm_mut().exports;
    let unused = exports.iter().filter(|export| !glue.contains(&format!("wasm.{}", export.name)));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        exports.delete(id);
    }
    if kind == "dev" {
        watchdog::install(output.wasm_mut(), stack_bytes.parse()?)?;
    }
    output.emit(folder)?;
    if stack::may_overflow(&fs::read(folder.join("game_bg.wasm"))?)? {
        fs::write(folder.join("may-overflow"), "")?;
    }
    Ok(())
}

fn bind(wasm: &[u8]) -> Result<Output, Box<dyn Error>> {
    // Only the twin that `make size` builds has debug information to keep.
    Ok(Bindgen::new().input_bytes("game", wasm.to_vec()).keep_debug(true).bundler(true)?.generate_output()?)
}

/// Gives nothing if the game turns out to use JavaScript objects.
fn bind_without_objects(mut wasm: Vec<u8>, map: &str) -> Result<Option<Output>, Box<dyn Error>> {
    trim::drop_object_support(&mut wasm, map)?;
    let mut lean = bind(&wasm)?;
    trim::drop_closure_pointers(lean.wasm_mut());
    Ok(Some(lean).filter(|lean| !has_objects(&glue_of(lean))))
}

fn glue_of(output: &Output) -> String {
    format!("{}{}", output.js(), output.start().map_or("", String::as_str))
}

/// Whether glue that keeps objects on a heap of its own uses any but the canvas context.
fn has_objects(glue: &str) -> bool {
    const HARMLESS: [&str; 4] = ["getObject(arg0).", "getObject(idx)", "takeObject(idx)", "{takeObject(arg0);}"];
    let rest = HARMLESS.iter().fold(glue.split_whitespace().collect::<String>(), |rest, text| rest.replace(text, ""));
    ["addHeapObject(", "getObject(", "takeObject("].iter().any(|call| rest.contains(call))
}
