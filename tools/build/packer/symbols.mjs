// Takes a wasm module apart: its functions become symbols for code.mjs, and the rest stays bytes.
import { withAliases } from './aliases.mjs';
import { hasOperand, MORE, rebuildCode, typeByte } from './code.mjs';
import * as Op from './opcodes.mjs';
import { liveRanges } from './ranges.mjs';
import { rewrite } from './rewrite.mjs';
import * as wasm from './wasm.mjs';

/**
 * @typedef {{value: number, size: number, from: number | string}} Token `from` is a place in the wasm, or a part
 * @typedef {import('./wasm.mjs').Instruction & {range?: import('./ranges.mjs').Range}} Step
 * @typedef {import('./aliases.mjs').Aliases} Aliases
 * @typedef {object} Parts
 * @property {number[]} head the bytes before the functions
 * @property {Aliases} aliases
 * @property {Token[]} tokens none on the plain path, where the functions are in `head`
 * @property {number[]} tail the bytes after them
 * @property {number[]} starts the place of each function's first instruction
 * @property {Uint8Array<ArrayBuffer>} rebuilt the module that unpacking gives
 */

/** Each instruction may need a local, and browsers allow a function 50,000. */
const MAX_INSTRUCTIONS = 49000;
/** The instruction that gives each type's zero, in the order of `typeByte`. */
const ZEROS = [
  [Op.I32_CONST, 0],
  [Op.I64_CONST, 0],
  [Op.F32_CONST, 0, 0, 0, 0],
  [Op.F64_CONST, ...Array(8).fill(0)],
  [Op.VECTOR_PREFIX, Op.V128_CONST, ...Array(16).fill(0)],
  [Op.REF_NULL, typeByte(6)],
];

/** @param {number} byte */
function typeOf(byte) {
  const type = ZEROS.findIndex((_, index) => typeByte(index + 1) === byte) + 1;
  if (!type) throw new wasm.Unusual(`a local of the type ${byte}`);
  return type;
}

/** @type {(bytes: Uint8Array) => Parts} */
export function takeApart(bytes) {
  const sections = wasm.readSections(bytes).map(withoutImportNames);
  const place = sections.findIndex(({ id }) => id === wasm.CODE);
  const before = [...wasm.MAGIC, ...wasm.joined(sections.slice(0, place))];
  const tail = wasm.joined(sections.slice(place + 1));
  try {
    const { functions, aliases } = withAliases(wasm.readFunctions(sections).map(rewritten));
    // It stands for no bytes of its own.
    aliases[MORE] = [];
    const [tokens, count] = [functions.flatMap((func) => tokensOf(func, aliases)), wasm.unsigned(functions.length)];
    const values = tokens.map(({ value }) => value).reverse();
    const code = rebuildCode(() => values.pop() ?? Op.NOP, [], aliases, functions.length, []);
    const head = [...before, wasm.CODE, ...wasm.unsigned(count.length + code.length), ...count];
    const starts = functions.map((func) => func.code[0].at);
    return { head, aliases, tokens, tail, starts, rebuilt: new Uint8Array([...head, ...code, ...tail]) };
  } catch (error) {
    if (!(error instanceof wasm.Unusual)) throw error;
    console.error(`note: the wasm has ${error.message}, so it is packed as plain bytes, which weighs more.`);
    const rebuilt = whole(bytes);
    return { head: [...rebuilt], aliases: {}, tokens: [], tail: [], starts: [], rebuilt };
  }
}

/** The module with its functions as they are. @param {Uint8Array} bytes */
export const whole = (bytes) =>
  new Uint8Array([...wasm.MAGIC, ...wasm.joined(wasm.readSections(bytes).map(withoutImportNames))]);

/** @type {<T extends import('./wasm.mjs').Section>(section: T) => T} */
function withoutImportNames(section) {
  if (section.id !== wasm.IMPORTS) return section;
  const reader = new wasm.Reader(section.bytes);
  const imports = reader.list(() => {
    const [, , kind] = [reader.list(reader.byte), reader.list(reader.byte), reader.byte()];
    if (kind) throw new Error('the wasm imports something that is no function. Wrap it in one.');
    return [0, 0, kind, ...reader.digits()];
  });
  return { ...section, bytes: wasm.listed(imports) };
}

/** @param {import('./wasm.mjs').Func} func */
function rewritten({ code, ...rest }) {
  if (code.length > MAX_INSTRUCTIONS) throw new wasm.Unusual(`a function of ${code.length} instructions`);
  return { ...rest, code: rewrite(code) };
}

/**
 * Gives each live range a local of its own, which its first access declares.
 * @type {(func: import('./wasm.mjs').Func) => Step[]}
 */
function stepsOf({ parameters, locals, code }) {
  const [ranges, { at }] = [liveRanges(code), code[0]];
  const fromEntry = (/** @type {number} */ local) =>
    ranges.find((range) => range?.isFromEntry && range.local === local);
  /** @type {Step[]} */
  const opening = parameters.map((_, local) => {
    return { op: Op.GET, operands: [], at, range: fromEntry(local) ?? { local, isFromEntry: true } };
  });
  const declared = new Set(opening.map(({ range }) => range));
  for (const [place, range] of ranges.entries()) {
    // Any other local starts as zero, and one that is read first must not be taken for a parameter.
    if (range && !declared.has(range) && code[place].op === Op.GET) {
      const [op, ...operands] = ZEROS[typeOf([...parameters, ...locals][range.local]) - 1];
      opening.push({ op, operands, at }, { op: Op.SET, operands: [], at, range });
    }
    declared.add(range);
  }
  const steps = code.map((instruction, place) => ({ ...instruction, range: ranges[place] }));
  return [...opening, ...steps.slice(0, -1).filter(({ op }) => op !== Op.NOP), { op: Op.NOP, operands: [], at }];
}

/** @type {(func: import('./wasm.mjs').Func, aliases: Aliases) => Token[]} */
function tokensOf(func, aliases) {
  const types = [...func.parameters, ...func.locals];
  /** @type {import('./ranges.mjs').Range[]} The most recently used first, as code.mjs keeps them. */
  const recent = [];
  return stepsOf(func).flatMap(({ op, operands, range, at }) => {
    const token = (/** @type {number} */ value, size = 256) => ({ value, size, from: at });
    if (!range) return [op, ...operandBytes(op, operands, aliases)].map((byte) => token(byte));
    const rank = recent.indexOf(range);
    if (rank >= 0) recent.splice(rank, 1);
    recent.unshift(range);
    const refusals = Array.from({ length: rank + 1 }, (_, asked) => token(+(asked < rank), 2));
    return [token(op), token(rank < 0 ? typeOf(types[range.local]) : 0, 8), ...refusals];
  });
}

/**
 * code.mjs reads one operand at most. Each byte of any other passes for an opcode without one, or else follows `MORE`.
 * @type {(op: number, operands: number[], aliases: Aliases) => number[]}
 */
function operandBytes(op, operands, aliases) {
  if (op === Op.F32_CONST || op === Op.F64_CONST) return operands;
  const reader = new wasm.Reader(operands);
  const bytes = hasOperand(op) ? reader.digits() : [];
  while (reader.at < operands.length) {
    const byte = reader.byte();
    const passes = byte !== Op.NOP && !hasOperand(byte) && !aliases[byte];
    bytes.push(...(passes ? [] : [MORE]), byte);
  }
  return bytes;
}
