// Reads and writes the parts of a wasm module that the packer changes.
import * as Op from './opcodes.mjs';

/**
 * @typedef {object} Instruction
 * @property {number} op
 * @property {number[]} operands as bytes; of a load or a store, only its offset
 * @property {number} at its place in the module, or that of the instruction that it came from
 * @typedef {{parameters: number[], locals: number[], code: Instruction[]}} Func with a type for each local
 * @typedef {{id: number, bytes: number[]}} Section
 */

export const [TYPES, IMPORTS, FUNCTIONS, CODE] = [1, 2, 3, 10];
export const MAGIC = [0, 97, 115, 109, 1, 0, 0, 0];

/** The module uses something that only the packer's plain path can carry. */
export class Unusual extends Error {}

/** Seven bits to a byte, lowest first, while the top bit is set. @type {(value: number) => number[]} */
export const unsigned = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)]);
/** @type {(value: number) => number[]} */
export const signed = (value) =>
  value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
/** @param {number[]} bytes */
const bitsOf = (bytes) => bytes.reduceRight((value, byte) => (value << 7n) | BigInt(byte & 127), 0n);
/** @param {number[]} bytes */
export const fromUnsigned = (bytes) => Number(bitsOf(bytes));
/** @param {number[]} bytes */
export const fromSigned = (bytes) => BigInt.asIntN(7 * bytes.length, bitsOf(bytes));
/** @param {number[]} bytes */
export const counted = (bytes) => [...unsigned(bytes.length), ...bytes];
/** @param {number[][]} items */
export const listed = (items) => [...unsigned(items.length), ...items.flat()];
/** @param {Section[]} sections */
export const joined = (sections) => sections.flatMap(({ id, bytes }) => [id, ...counted(bytes)]);

export class Reader {
  /** @param {number[]} source */
  constructor(source, at = 0) {
    this.source = source;
    this.at = at;
  }
  /** @param {number} count */
  bytes(count) {
    this.at += count;
    return this.source.slice(this.at - count, this.at);
  }
  byte = () => this.source[this.at++];
  /** A number's bytes. @type {() => number[]} */
  digits = () => (this.source[this.at] < 128 ? [this.byte()] : [this.byte(), ...this.digits()]);
  number = () => fromUnsigned(this.digits());
  /** @type {<T>(item: () => T) => T[]} */
  list = (item) => Array.from({ length: this.number() }, item);
}

/** @type {(wasm: Uint8Array) => (Section & {start: number})[]} */
export function readSections(wasm) {
  const reader = new Reader([...wasm], MAGIC.length);
  const sections = [];
  while (reader.at < wasm.length) {
    const [id, length] = [reader.byte(), reader.number()];
    sections.push({ id, start: reader.at, bytes: reader.bytes(length) });
  }
  return sections;
}

/** @type {(sections: ReturnType<typeof readSections>) => Func[]} */
export function readFunctions(sections) {
  const [types, signatures, code] = [TYPES, FUNCTIONS, CODE].map((wanted) => {
    const { bytes = [0], start = 0 } = sections.find(({ id }) => id === wanted) ?? {};
    return Object.assign(new Reader(bytes), { start });
  });
  const parameterLists = types.list(() => [types.byte(), types.list(types.byte), types.list(types.byte)][1]);
  code.number();
  return signatures.list(() => {
    const parameters = /** @type {number[]} */ (parameterLists[signatures.number()]);
    const end = code.number() + code.at;
    const locals = code.list(() => Array(code.number()).fill(code.byte())).flat();
    const instructions = [];
    while (code.at < end) {
      const [at, op] = [code.start + code.at, code.byte()];
      instructions.push({ op, at, operands: readOperands(op, code) });
    }
    return { parameters, locals, code: instructions };
  });
}

/** @param {number} op */
export const usesMemory = (op) => op >= Op.I32_LOAD && op < Op.MEMORY_SIZE;
/** @param {number} op */
export const usesLocal = (op) => op >= Op.GET && op <= Op.TEE;
/** @param {number} kind the number of a SIMD instruction */
export const isVectorAccess = (kind) =>
  kind <= Op.V128_STORE || (kind >= Op.V128_LOAD_LANE && kind <= Op.LAST_VECTOR_ACCESS);

const WITH_NONE = [Op.UNREACHABLE, Op.NOP, Op.ELSE, Op.END, Op.RETURN, Op.DROP, Op.SELECT, Op.REF_IS_NULL];
const WITH_ONE = [Op.BLOCK, Op.LOOP, Op.IF, Op.BR, Op.BR_IF, Op.CALL, Op.REF_NULL, Op.REF_FUNC];
/** How many numbers follow each kind of prefixed instruction: saturating conversions, bulk memory, tables. */
const PREFIXED_COUNTS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/** @type {(op: number, reader: Reader) => number[]} */
function readOperands(op, reader) {
  /** @param {number} length */
  const numbers = (length) => Array.from({ length }, reader.digits).flat();
  if (WITH_NONE.includes(op) || (op > Op.F64_CONST && op <= Op.LAST_NUMERIC)) return [];
  if (WITH_ONE.includes(op) || (op >= Op.GET && op <= Op.TABLE_SET) || (op >= Op.MEMORY_SIZE && op <= Op.I64_CONST))
    return numbers(1);
  if (op === Op.F32_CONST || op === Op.F64_CONST) return reader.bytes(op === Op.F32_CONST ? 4 : 8);
  if (op === Op.CALL_INDIRECT || op === Op.TYPED_SELECT) return numbers(2);
  if (op === Op.BR_TABLE) return [...listed(reader.list(reader.digits)), ...numbers(1)];
  // The alignment is only a hint, unless it is large enough to name a second memory.
  if (usesMemory(op) && reader.byte() < 64) return numbers(1);
  if (op === Op.VECTOR_PREFIX) return readVectorOperands(reader);
  const kind = op === Op.PREFIX ? reader.byte() : -1;
  if (kind in PREFIXED_COUNTS) return [kind, ...numbers(PREFIXED_COUNTS[kind])];
  throw new Unusual(`the instruction ${op}`);
}

/** @type {(reader: Reader) => number[]} */
function readVectorOperands(reader) {
  const kind = reader.number();
  const operands = unsigned(kind);
  if (isVectorAccess(kind)) {
    if (reader.byte() >= 64) throw new Unusual('a second memory');
    operands.push(0, ...reader.digits());
  }
  const hasLane =
    (kind >= Op.FIRST_LANE_OP && kind <= Op.LAST_LANE_OP) || (kind >= Op.V128_LOAD_LANE && kind < Op.V128_LOAD_ZERO);
  return [...operands, ...reader.bytes(kind === Op.V128_CONST || kind === Op.SHUFFLE ? 16 : +hasLane)];
}
