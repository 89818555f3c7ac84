// Rebuilds a wasm's functions from the symbols that symbols.mjs makes of them. It ships, packed.
//
// It follows the instructions as it goes, so that the model can predict each symbol from what a
// reader would know there: the last instructions, the values on the stack, and the locals in use.
import * as Op from './opcodes.mjs';

/** Not an opcode: a byte below 128 follows, which is more of the operands of the instruction before. */
export const MORE = 6;
/** The byte for each type of local, from 1: i32, i64, f32, f64, v128 and a JavaScript object. @param {number} type */
export const typeByte = (type) => (type > 5 ? 111 : 128 - type);
/** A bit for each opcode below 32 that has an operand: `block`, `loop`, `if`, `MORE`, branches and calls. */
const LOW_OPS_WITH_OPERAND = 0b1_0111_0000_0101_1100;
/** A role for each kind of symbol. A constant's bytes have its opcode for theirs. */
const OPCODE = 0;
const TYPE = 1;
const IS_OTHER = 2;
const OFFSET = 3;
const INDEX = 4;

/** @param {number} op */
export const hasOperand = (op) => (op < Op.GET ? (LOW_OPS_WITH_OPERAND >> op) & 1 : op <= Op.F64_CONST);

/** How many values an instruction takes, of those that give one. Nearly right is enough. @param {number} op */
const valuesTaken = (op) => {
  if (op === Op.GET || (op > Op.MEMORY_SIZE && op < Op.I32_EQZ)) return 0;
  if (op === Op.SELECT) return 3;
  return (op > Op.I32_EQZ && op < Op.F32_ABS) || (op > Op.F32_SQRT && op < Op.I32_WRAP) ? 2 : 1;
};

/** A number in three bytes, though it may fit in fewer. @param {number} value */
const padded = (value) => [value | 128, (value >> 7) | 128, value >> 14];

/**
 * @param {typeof import('./model.mjs').read} read
 * @param {number[]} masks pick from the features in `next`
 * @param {import('./aliases.mjs').Aliases} aliases for opcodes that stand for other bytes, and `MORE`, which stands for none
 * @param {number} functionsLeft how many there are
 * @param {number[]} module the bytes before them
 * @returns {number[]} those bytes and theirs
 */
export function rebuildCode(read, masks, aliases, functionsLeft, module) {
  /** @type {number[]} For each of the last instructions, newest first: a hash of its operand, and its opcode. */
  let history = [];
  /** @type {number[]} For each value on the stack, from the top: the opcode that gave it, and a hash of its source. */
  let stack = [];
  /** @type {number[]} The local in question: its index, its value's source, its last four accesses, its type. */
  let local = [];
  /** @type {number[]} The opcodes of the open blocks, innermost first. */
  const blocks = [];
  /** @type {number[]} By opcode, the hash of its last operand. */
  const lastOperands = [];
  let lastIndex = 0;
  /** How many bytes of an operand have been read, or how many locals passed over. */
  let place = 0;
  /** @type {(size: number, role: number) => number} */
  const next = (size, role) =>
    read(
      // biome-ignore format: a row for each kind of feature
      [
        place, lastIndex, functionsLeft, lastOperands[history[1]], blocks[0],
        local[1], local[2], local[3],
        stack[0], stack[1], stack[2], stack[3], stack.length,
        ...history,
      ],
      masks,
      size,
      role,
    );

  while (functionsLeft--) {
    /** @type {number[][]} The most recently used first. */
    const locals = [];
    const declarations = [];
    const body = [];
    // A `nop` ends the function.
    for (let op = next(256, OPCODE); op !== Op.NOP; op = next(256, OPCODE)) {
      let source = op;
      history = [0, op, ...history.slice(0, 8)];
      body.push(...(aliases[op] || [op]));

      if (op >= Op.GET && op <= Op.TEE) {
        // Only a new local has its type told.
        const type = next(8, TYPE);
        if (type) {
          local = [locals.length, stack[1], 0, type];
          // One that is read before it is set is a parameter, and so is declared zero times.
          declarations.push(+(op > Op.GET), typeByte(type));
        } else {
          for (local = locals[place]; next(2, IS_OTHER); local = locals[place]) place++;
          locals.splice(place, 1);
        }
        locals.unshift(local);
        history[0] = place;
        history[1] += 256 * (type || -local[3]);
        local[2] = (local[2] * 4 + op - Op.GET + 1) & 255;
        lastIndex = local[0];
        source = local[1];
        body.push(...padded(lastIndex));
        local = [];
      } else if (hasOperand(op)) {
        const role = op < Op.I32_LOAD ? INDEX : op < Op.MEMORY_SIZE ? OFFSET : op;
        // Any access may claim no alignment.
        if (role === OFFSET) body.push(0);
        for (let hasMore = true; hasMore; ) {
          const byte = next(256, role);
          body.push(byte);
          history[0] = (history[0] * 997 + ~byte) | 0;
          source += history[0];
          place++;
          // A float is four or eight bytes, and any other number ends on a byte below 128.
          hasMore = op < Op.F32_CONST ? byte > 127 : place < 4 * (op - Op.I64_CONST);
        }
        lastOperands[op] = history[0];
      }

      place = 0;
      if (op > Op.NOP && op < Op.ELSE) blocks.unshift(op);
      if (op === Op.END) blocks.shift();
      if (op < Op.SELECT || (op >= Op.I32_STORE && op < Op.MEMORY_SIZE)) stack = [];
      else stack = op === Op.SET ? stack.slice(2) : [history[1], source, ...stack.slice(2 * valuesTaken(op))];
    }
    // The parameters are still on the stack, which `return` does not mind.
    const code = [...padded(locals.length), ...declarations, ...body, Op.RETURN, Op.END];
    module = module.concat(padded(code.length), code);
  }
  return module;
}
