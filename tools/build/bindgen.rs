//! Runs wasm-bindgen: `bindgen <input.wasm> <output folder> <bytes of stack>`.
//!
//! As a dev-dependency it always matches the crate's version, which an installed CLI may not.

mod stack;

use std::{env, error::Error, fs, path::Path, process::ExitCode};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Custom sections in which `ship!` leaves what the page needs to know of the game.
const PAGE_FACTS: [&str; 3] = ["title", "storage-prefix", "background"];
/// Told of this feature, wasm-bindgen adds a table of objects that weighs more than it saves.
const REFERENCE_TYPES: &[u8] = b"+\x0freference-types";
const CLOSURE_ERROR: &[u8] = b"closure invoked recursively or after being dropped";

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = bind(&env::args().skip(1).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn bind(arguments: &[String]) -> Outcome {
    let [input, folder, stack_bytes] = arguments else {
        return Err("usage: bindgen <input.wasm> <output folder> <bytes of stack>".into());
    };
    let mut wasm = fs::read(input)?;
    check_stack(&wasm, stack_bytes.parse()?)?;
    find(&mut wasm, REFERENCE_TYPES).ok_or("rustc no longer lists the feature that bindgen.rs hides")?[2..].fill(b'_');

    let mut bindgen = Bindgen::new();
    // Only the twin that `make size` builds has debug information to keep.
    bindgen.input_bytes("game", wasm).keep_debug(true).bundler(true)?;
    let mut output = bindgen.generate_output()?;
    for name in PAGE_FACTS {
        // The linker leaves out an empty section.
        let section = output.wasm_mut().customs.remove_raw(name);
        fs::write(Path::new(folder).join(name), section.map(|section| section.data).unwrap_or_default())?;
    }
    drop_unused(&mut output)?;
    Ok(output.emit(folder)?)
}

fn check_stack(wasm: &[u8], stack_bytes: u64) -> Outcome {
    let [needed, room] = [stack::bytes_needed(wasm)?, stack_bytes].map(|bytes| bytes as f64 / (1 << 20) as f64);
    if needed <= room {
        return Ok(());
    }
    Err(format!(
        "the game needs {needed:.1} MB of stack, and has {room} MB. Worlds and arrays are built there: lower the N \
         of World<N>, keep big arrays in a Vec, or raise stack_bytes in tools/build/bind.sh."
    )
    .into())
}

/// Takes out what wasm-bindgen leaves in every module, and wasm-opt cannot tell is dead.
fn drop_unused(output: &mut Output) -> Outcome {
    let glue = format!("{}{}", output.js(), output.start().map_or("", String::as_str));
    let module = output.wasm_mut();
    let unused = module.exports.iter().filter(|export| !glue.contains(&format!("wasm.{}", export.name)));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    if glue.contains("Closure") {
        return Ok(());
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        if let Some(text) = find(&mut module.data.get_mut(id).value, CLOSURE_ERROR) {
            // wasm-opt drops zeros.
            text.fill(0);
            return Ok(());
        }
    }
    Err("wasm-bindgen no longer leaves the text that bindgen.rs takes out. Use the version in Cargo.lock.".into())
}

/// The last place where `wanted` stands, since a game's own text comes before the tools'.
fn find<'a>(bytes: &'a mut [u8], wanted: &[u8]) -> Option<&'a mut [u8]> {
    let start = bytes.windows(wanted.len()).rposition(|window| window == wanted)?;
    Some(&mut bytes[start..][..wanted.len()])
}
