//! Says where in the source each byte of a wasm's code came from: `locate <input.wasm>`.
//!
//! It prints a line wherever the answer changes: the offset, then the file and name of the
//! function there and of each one that it was inlined into, with tabs between.

use addr2line::{Context, gimli};
use std::{collections::HashMap, env, error::Error, fs};
use wasmparser::{Parser, Payload};

fn main() -> Result<(), Box<dyn Error>> {
    let wasm = fs::read(env::args().nth(1).ok_or("usage: locate <input.wasm>")?)?;
    let (mut sections, mut code_start, mut instructions) = (HashMap::new(), 0, Vec::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::CustomSection(section) => {
                sections.insert(section.name(), section.data());
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => {
                for instruction in body.get_operators_reader()?.into_iter_with_offsets() {
                    instructions.push(instruction?.1);
                }
            }
            _ => {}
        }
    }
    let context = Context::from_dwarf(gimli::Dwarf::load(|id| {
        let data = sections.get(id.name()).copied().unwrap_or_default();
        Ok::<_, gimli::Error>(gimli::EndianSlice::new(data, gimli::LittleEndian))
    })?)?;

    let mut previous = String::new();
    for offset in instructions {
        let mut frames = context.find_frames((offset - code_start) as u64).skip_all_loads()?;
        let mut place = String::new();
        while let Some(frame) = frames.next()? {
            let file = frame.location.and_then(|location| location.file).unwrap_or_default();
            let name = frame.function.as_ref().and_then(|function| function.demangle().ok());
            place += &format!("\t{file}\t{}", name.unwrap_or_default());
        }
        if place != previous {
            println!("{offset}{place}");
            previous = place;
        }
    }
    Ok(())
}
