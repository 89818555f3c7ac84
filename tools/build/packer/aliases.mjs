// Lends the common SIMD instructions the opcodes that a module leaves unused.
//
// Each is then one symbol instead of up to 18 bytes. It borrows from an instruction of the same form, so that
// code.mjs follows its offset and its effect on the stack with no more code.
import { hasOperand } from './code.mjs';
import * as Op from './opcodes.mjs';
import * as wasm from './wasm.mjs';

/**
 * @typedef {import('./wasm.mjs').Instruction} Instruction
 * @typedef {import('./wasm.mjs').Func} Func
 * @typedef {Record<number, number[]>} Aliases the bytes that each borrowed opcode stands for
 */

/** A rarer instruction weighs less spelt out. */
const LEAST_USES = 4;

/** @type {(first: number, last: number) => number[]} */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);
/** The opcodes of each form, in the order in which they are lent. */
const LENDERS = {
  load: span(Op.I32_LOAD, Op.I32_STORE - 1).reverse(),
  store: span(Op.I32_STORE, Op.MEMORY_SIZE - 1).reverse(),
  unary: span(Op.I32_WRAP, Op.LAST_NUMERIC),
  binary: [...span(Op.I32_EQZ + 1, Op.F32_ABS - 1), ...span(Op.F32_SQRT + 1, Op.I32_WRAP - 1)].reverse(),
};
/** Any other is taken to be binary. A wrong guess only packs worse. */
const UNARY = [Op.V128_CONST, Op.F32X4_SPLAT, Op.F32X4_EXTRACT_LANE];

/**
 * What is the same in each use of a SIMD instruction, and what follows that.
 * @type {(instruction: Instruction) => {form: keyof typeof LENDERS, spelling: number[], rest: number[]}}
 */
function split({ op, operands }) {
  const kind = new wasm.Reader(operands).number();
  if (wasm.isVectorAccess(kind)) {
    const stores = kind === Op.V128_STORE || (kind >= Op.V128_STORE_LANE && kind < Op.V128_LOAD_ZERO);
    // As with any access, code.mjs supplies the alignment.
    return { form: stores ? 'store' : 'load', spelling: [op, kind], rest: operands.slice(2) };
  }
  return { form: UNARY.includes(kind) ? 'unary' : 'binary', spelling: [op, ...operands], rest: [] };
}

/**
 * An operand's byte above 127 cannot follow `MORE` alone, so it must be free to pass for an opcode.
 * @param {Instruction} instruction
 */
const opcodesTaken = ({ op, operands }) =>
  hasOperand(op) && op !== Op.BR_TABLE ? [op] : [op, ...operands.filter((byte) => byte > 127)];

/** @type {(functions: Func[]) => {functions: Func[], aliases: Aliases}} */
export function withAliases(functions) {
  const all = functions.flatMap(({ code }) => code);
  const taken = new Set(all.flatMap(opcodesTaken));
  /** @type {Map<string, {form: keyof typeof LENDERS, spelling: number[], uses: number, opcode?: number}>} */
  const vectors = new Map();
  for (const { form, spelling } of all.filter(({ op }) => op === Op.VECTOR_PREFIX).map(split)) {
    vectors.set(`${spelling}`, { form, spelling, uses: 1 + (vectors.get(`${spelling}`)?.uses ?? 0) });
  }

  /** @type {Aliases} */
  const aliases = {};
  for (const vector of vectors.values()) {
    if (vector.uses < LEAST_USES) continue;
    vector.opcode = LENDERS[vector.form].find((op) => !taken.has(op) && !aliases[op]);
    if (vector.opcode) aliases[vector.opcode] = vector.spelling;
  }

  /** @type {(instruction: Instruction) => Instruction} */
  const renamed = (instruction) => {
    if (instruction.op !== Op.VECTOR_PREFIX) return instruction;
    const { spelling, rest } = split(instruction);
    const op = vectors.get(`${spelling}`)?.opcode;
    return op ? { ...instruction, op, operands: rest } : instruction;
  };
  return { functions: functions.map((func) => ({ ...func, code: func.code.map(renamed) })), aliases };
}
