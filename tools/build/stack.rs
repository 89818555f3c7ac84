//! Works out how much stack a wasm module needs, so that a game too big for it is refused when built.

use std::collections::HashMap;
use wasmparser::{Operator, Parser, Payload, Result, TypeRef};

#[derive(Default)]
struct Function {
    frame_bytes: u64,
    callees: Vec<u32>,
}

pub fn check(wasm: &[u8], stack_bytes: u64) -> std::result::Result<(), Box<dyn std::error::Error>> {
    let [needed, room] = [bytes_needed(wasm)?, stack_bytes].map(|bytes| bytes as f64 / (1 << 20) as f64);
    if needed <= room {
        return Ok(());
    }
    let remedy = "lower the N of World<N>, keep big arrays in a Vec, or raise stack_bytes in tools/build/bind.sh";
    Err(format!("the game needs {needed:.1} MB of stack, where worlds are built, and has {room} MB: {remedy}.").into())
}

/// The bytes that the deepest chain of direct calls takes, with each recursion counted once.
fn bytes_needed(wasm: &[u8]) -> Result<u64> {
    let mut functions = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().flatten();
                let calls = imports.filter(|import| matches!(import.ty, TypeRef::Func(_)));
                functions.extend(calls.map(|_| Function::default()));
            }
            Payload::CodeSectionEntry(body) => {
                functions.push(summary(&body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>>>()?));
            }
            _ => {}
        }
    }
    let mut known = HashMap::new();
    Ok((0..functions.len() as u32).map(|index| depth(index, &functions, &mut known)).max().unwrap_or(0))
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
            _ => {}
        }
    }
    function
}

fn depth(index: u32, functions: &[Function], known: &mut HashMap<u32, u64>) -> u64 {
    if !known.contains_key(&index) {
        known.insert(index, 0);
        let Function { frame_bytes, callees } = &functions[index as usize];
        let below = callees.iter().map(|&callee| depth(callee, functions, known)).max().unwrap_or(0);
        known.insert(index, frame_bytes + below);
    }
    known[&index]
}
