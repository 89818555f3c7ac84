// Replaces short runs of instructions by others that do the same, and look more like the rest.
import * as Op from './opcodes.mjs';
import * as wasm from './wasm.mjs';

/**
 * @typedef {import('./wasm.mjs').Instruction} Instruction
 * @typedef {(...run: Instruction[]) => Omit<Instruction, 'at'>[] | false} Rule what replaces as many as it names
 */

const [LEAST_USUAL_EXPONENT, NAN_EXPONENT] = [101, 255];

/** Whether 32 bits are more likely a float than a whole number. No NaN is, since its bits may not last. */
const isFloat = (/** @type {number} */ bits) =>
  ((bits >> 23) & 255) >= LEAST_USUAL_EXPONENT && ((bits >> 23) & 255) !== NAN_EXPONENT;
const bytesOf = (/** @type {number} */ bits) => [0, 8, 16, 24].map((shift) => (bits >> shift) & 255);
/** @param {Instruction} constant */
const valueIn = (constant) => Number(wasm.fromSigned(constant.operands));

/** @type {(bits: number, offset: number, asFloat: boolean) => Omit<Instruction, 'at'>[]} */
const store = (bits, offset, asFloat) => [
  { op: asFloat ? Op.F32_CONST : Op.I32_CONST, operands: asFloat ? bytesOf(bits) : wasm.signed(bits) },
  { op: asFloat ? Op.F32_STORE : Op.I32_STORE, operands: wasm.unsigned(offset) },
];

/** @type {Rule[]} */
const RULES = [
  // LLVM stores a constant float as a whole number...
  (value, write) =>
    value.op === Op.I32_CONST &&
    write.op === Op.I32_STORE &&
    isFloat(valueIn(value)) &&
    store(valueIn(value), wasm.fromUnsigned(write.operands), true),

  // ...and two of them as one long one.
  (address, value, write) => {
    if (![Op.GET, Op.TEE, Op.I32_CONST].includes(address.op)) return false;
    if (value.op !== Op.I64_CONST || write.op !== Op.I64_STORE) return false;
    const [bits, offset] = [wasm.fromSigned(value.operands), wasm.fromUnsigned(write.operands)];
    const [low, high] = [bits, bits >> 32n].map((half) => Number(BigInt.asIntN(32, half)));
    const again = { ...address, op: address.op === Op.TEE ? Op.GET : address.op };
    const half = (/** @type {number} */ bits, at = 0) => store(bits, offset + at, !bits || isFloat(bits));
    return bits !== 0n && offset < 2 ** 31 && [address, ...half(low), again, ...half(high, 4)];
  },

  // A vector of one float four times is that float, spread out.
  ({ op, operands: [kind, ...bytes] }) => {
    if (op !== Op.VECTOR_PREFIX || kind !== Op.V128_CONST) return false;
    const bits = Buffer.from(bytes).readInt32LE();
    const isSpread = bytes.every((byte, place) => byte === bytes[place % 4]) && (!bits || isFloat(bits));
    const splat = { op, operands: [Op.F32X4_SPLAT] };
    return isSpread && [{ op: Op.F32_CONST, operands: bytesOf(bits) }, splat];
  },
];

/** @type {(code: Instruction[]) => Instruction[]} */
export function rewrite(code) {
  const result = [...code];
  for (const rule of RULES) {
    for (let place = 0; place + rule.length <= result.length; place++) {
      const { at } = result[place];
      const others = rule(...result.slice(place, place + rule.length));
      if (others) result.splice(place, rule.length, ...others.map((other) => ({ ...other, at })));
    }
  }
  return result;
}
