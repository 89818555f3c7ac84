//! Works out how much stack a wasm module needs, so that a game too big for it is refused when built.

use std::collections::HashMap;
use wasmparser::{ExternalKind, Operator, Parser, Payload, Result, TypeRef};

#[derive(Default)]
struct Function {
    frame_bytes: u64,
    callees: Vec<u32>,
    calls_a_pointer: bool,
    is_exported: bool,
}

/// What a function and all that it calls take of the stack.
#[derive(Clone, Copy, Default)]
struct Need {
    /// By the deepest chain of direct calls, with each recursion counted once.
    bytes: u64,
    /// Whether it recurses or calls through a pointer, and so may take any amount more.
    is_open: bool,
}

pub fn check(wasm: &[u8], stack_bytes: u64) -> std::result::Result<(), Box<dyn std::error::Error>> {
    let bytes_needed = needs(&functions_of(wasm)?).map(|need| need.bytes).max().unwrap_or(0);
    let [needed, room] = [bytes_needed, stack_bytes].map(|bytes| bytes as f64 / (1 << 20) as f64);
    if needed <= room {
        return Ok(());
    }
    let remedy = "lower the N of World<N>, keep big arrays in a Vec, or raise stack_bytes in tools/build/bind.sh";
    Err(format!("the game needs {needed:.1} MB of stack, where worlds are built, and has {room} MB: {remedy}.").into())
}

/// Whether an export can take more stack than `check` has counted.
pub fn may_overflow(wasm: &[u8]) -> Result<bool> {
    let functions = functions_of(wasm)?;
    Ok(needs(&functions).zip(&functions).any(|(need, function)| function.is_exported && need.is_open))
}

fn functions_of(wasm: &[u8]) -> Result<Vec<Function>> {
    let (mut functions, mut exported) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().flatten();
                let calls = imports.filter(|import| matches!(import.ty, TypeRef::Func(_)));
                functions.extend(calls.map(|_| Function::default()));
            }
            Payload::ExportSection(exports) => {
                let calls = exports.into_iter().flatten().filter(|export| export.kind == ExternalKind::Func);
                exported.extend(calls.map(|export| export.index as usize));
            }
            Payload::CodeSectionEntry(body) => {
                let code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>>>()?;
                functions.push(Function { is_exported: exported.contains(&functions.len()), ..summary(&code) });
            }
            _ => {}
        }
    }
    Ok(functions)
}

fn summary(code: &[Operator]) -> Function {
    use Operator::*;
    let mut function = Function::default();
    for start in 0..code.len() {
        match code[start..] {
            // The first global is the stack pointer, which a function lowers by its frame.
            [GlobalGet { global_index: 0 }, I32Const { value }, I32Sub, ..]
            | [GlobalGet { global_index: 0 }, LocalTee { .. }, I32Const { value }, I32Sub, ..] => {
                function.frame_bytes = value.cast_unsigned().into();
            }
            [Call { function_index }, ..] => function.callees.push(function_index),
            [CallIndirect { .. }, ..] => function.calls_a_pointer = true,
            _ => {}
        }
    }
    function
}

fn needs(functions: &[Function]) -> impl Iterator<Item = Need> {
    let mut known = HashMap::new();
    (0..functions.len() as u32).map(move |index| need(index, functions, &mut known))
}

fn need(index: u32, functions: &[Function], known: &mut HashMap<u32, Need>) -> Need {
    if !known.contains_key(&index) {
        // Only a recursion meets this entry, before it is replaced.
        known.insert(index, Need { bytes: 0, is_open: true });
        let function = &functions[index as usize];
        let below: Vec<_> = function.callees.iter().map(|&callee| need(callee, functions, known)).collect();
        let bytes = function.frame_bytes + below.iter().map(|need| need.bytes).max().unwrap_or(0);
        known.insert(index, Need { bytes, is_open: function.calls_a_pointer || below.iter().any(|need| need.is_open) });
    }
    known[&index]
}
