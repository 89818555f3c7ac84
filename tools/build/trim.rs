//! Takes out of a compiled wasm what the compiler cannot tell is needless. The linker's map says where it is.
//!
//! Every change to its bytes is made in place, so that line tables stay true, and wasm-opt closes the gaps.

use std::ops::Range;
use walrus::{ElementItems, FunctionId, Module};
use wasmparser::{Data, DataKind, Operator, Parser, Payload};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// wasm-bindgen leaves this text and these symbols in every module, and needs them only for closures.
const CLOSURE_ERROR: &[u8] = b"closure invoked recursively or after being dropped";
const CLOSURE_SYMBOLS: [&str; 3] = ["task_waker6VTABLE", "__abort_handler", "externref9HEAP_SLAB"];
/// Told of this feature, wasm-bindgen adds a table of objects that weighs more than it saves.
const REFERENCE_TYPES: &[u8] = b"+\x0freference-types";
/// What they leave in the table of function pointers.
const CLOSURE_FUNCTIONS: [&str; 3] = ["wasm_bindgen::convert::closures::", "::task_waker::", "__wbindgen_skip"];
const NOP: u8 = 1;
const I32_CONST: u8 = 65;
/// An access whose offset the linker filled in: the opcode, the alignment and five bytes.
const LINKED_ACCESS_BYTES: usize = 7;

/// For a game whose only JavaScript object is the canvas context.
pub fn drop_object_support(wasm: &mut [u8], map: &str) -> Result<()> {
    find(wasm, REFERENCE_TYPES)?[2..].fill(b'_');
    find(wasm, CLOSURE_ERROR)?.fill(0);
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else { continue };
        for Data { kind, data, range } in section.into_iter().flatten() {
            if let DataKind::Active { offset_expr, .. } = kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                segments.push((value as usize..value as usize + data.len(), range.end));
            }
        }
    }
    for name in CLOSURE_SYMBOLS {
        symbols(map, name).next().ok_or_else(|| changed(name))?;
        for symbol in symbols(map, name) {
            // One that is in no segment is all zeros already.
            for (segment, end) in segments.iter().filter(|(segment, _)| segment.contains(&symbol.start)) {
                wasm[end - (segment.end - symbol.start)..][..symbol.len()].fill(0);
            }
        }
    }
    Ok(())
}

/// For the same games. One call through a pointer would keep all of the table alive, so each of wasm-bindgen's entries
/// becomes a copy of one of the game's.
pub fn drop_closure_pointers(module: &mut Module) {
    let is_for_closures = |id: FunctionId| {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        CLOSURE_FUNCTIONS.iter().any(|part| name.contains(part))
    };
    for segment in module.elements.iter_mut() {
        let ElementItems::Functions(entries) = &mut segment.items else { continue };
        let Some(&kept) = entries.iter().find(|&&id| !is_for_closures(id)) else { continue };
        entries.iter_mut().filter(|id| is_for_closures(**id)).for_each(|id| *id = kept);
    }
}

/// A switch of `physics/features.rs` that is left is one that the game may turn on. Being on changes no
/// world that does not use the feature, so it can be on from the start, and need never be checked.
pub fn fix_switches_on(wasm: &mut [u8], map: &str) -> Result<()> {
    use Operator::*;
    let mut code = Vec::new();
    let original = wasm.to_vec();
    for payload in Parser::new(0).parse_all(&original) {
        if let Payload::CodeSectionEntry(body) = payload? {
            code.extend(body.get_operators_reader()?.into_iter_with_offsets().flatten());
        }
    }
    for address in symbols(map, "7physics8features").map(|symbol| symbol.start as u64) {
        let (mut changes, mut is_plainly_used) = (Vec::new(), true);
        for run in code.windows(4) {
            let [(first, first_at), (second, second_at), (access, at), (_, end)] = run else { continue };
            match (first, second, access) {
                (.., I32Const { value }) => is_plainly_used &= *value as u64 != address,
                (.., I32Load8U { memarg } | I32Store8 { memarg })
                    if memarg.offset != address || end - at != LINKED_ACCESS_BYTES => {}
                (_, I32Const { value: 0 }, I32Load8U { .. }) => changes.push((*second_at..*end, &[I32_CONST, 1][..])),
                (I32Const { value: 0 }, I32Const { value: 1 }, I32Store8 { .. }) => {
                    changes.push((*first_at..*end, &[]))
                }
                (.., I32Load8U { .. } | I32Store8 { .. }) => is_plainly_used = false,
                _ => {}
            }
        }
        // A read that was not recognised may still need the writes.
        for (place, bytes) in changes.into_iter().filter(|(_, bytes)| is_plainly_used || !bytes.is_empty()) {
            wasm[place.clone()].fill(NOP);
            wasm[place][..bytes.len()].copy_from_slice(bytes);
        }
    }
    Ok(())
}

/// The addresses of each piece of data whose name holds `name`.
fn symbols(map: &str, name: &str) -> impl Iterator<Item = Range<usize>> {
    map.lines().filter_map(move |line| {
        let [address, _, size, symbol] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let [address, size] = [address, size].map(|digits| usize::from_str_radix(digits, 16).ok());
        (symbol.starts_with('_') && symbol.contains(name)).then_some(address?..address? + size?)
    })
}

/// The last place where `wanted` stands, since a game's own text comes before the tools'.
fn find<'a>(wasm: &'a mut [u8], wanted: &[u8]) -> Result<&'a mut [u8]> {
    let start = wasm.windows(wanted.len()).rposition(|window| window == wanted);
    Ok(&mut wasm[start.ok_or_else(|| changed(&String::from_utf8_lossy(wanted)))?..][..wanted.len()])
}

fn changed(what: &str) -> Box<dyn std::error::Error> {
    format!("the wasm has no {what:?} for tools/build/trim.rs. Use the pinned Rust and Cargo.lock.").into()
}
