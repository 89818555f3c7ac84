//! Prepares a dev build's wasm for `make dev`, which must be able to stop an endless loop and to turn time back.

use walrus::ir::{BinaryOp, InstrSeqId, Loop, UnaryOp, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, FunctionBuilder, FunctionId, LocalFunction, LocalId, Module, ValType};

/// So many turns of the loops in one call of a function pass between two calls to the page. A power of two.
const TURNS_PER_CHECK: i32 = 4096;

/// Makes every loop call the import `watchdog.check` now and then, and exports where the stack is.
pub fn install(module: &mut Module, stack_bytes: i32) -> Result<(), &'static str> {
    let stack_pointer = module.globals.iter().find(|global| global.name.as_deref() == Some("__stack_pointer"));
    module.exports.add("stack_pointer", stack_pointer.ok_or("the wasm has no __stack_pointer")?.id());
    let stack_bytes = module.globals.add_local(ValType::I32, false, false, ConstExpr::Value(Value::I32(stack_bytes)));
    module.exports.add("stack_bytes", stack_bytes);

    let signature = module.types.add(&[], &[]);
    let (check, _) = module.add_import_func("watchdog", "check", signature);
    for (_, function) in module.funcs.iter_local_mut() {
        let turns = module.locals.add(ValType::I32);
        for body in loops_of(function) {
            count_turns(function.builder_mut(), body, turns, check);
        }
    }
    Ok(())
}

fn loops_of(function: &LocalFunction) -> Vec<InstrSeqId> {
    struct Loops(Vec<InstrSeqId>);
    impl Visitor<'_> for Loops {
        fn visit_loop(&mut self, found: &Loop) {
            self.0.push(found.seq);
        }
    }
    let mut loops = Loops(Vec::new());
    dfs_in_order(&mut loops, function, function.entry_block());
    loops.0
}

/// Starts a loop's body with `turns += 1; if turns % TURNS_PER_CHECK == 0 { check() }`.
fn count_turns(function: &mut FunctionBuilder, body: InstrSeqId, turns: LocalId, check: FunctionId) {
    let mut body = function.instr_seq(body);
    let original = std::mem::take(body.instrs_mut());
    body.local_get(turns).i32_const(1).binop(BinaryOp::I32Add).local_tee(turns);
    body.i32_const(TURNS_PER_CHECK - 1).binop(BinaryOp::I32And).unop(UnaryOp::I32Eqz);
    body.if_else(None, |then| _ = then.call(check), |_| {});
    body.instrs_mut().extend(original);
}
