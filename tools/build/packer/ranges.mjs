// Splits a function's locals into live ranges: the sets of accesses that pass values to each other.
//
// wasm-opt reuses a local for many values, so its number says little. A range holds one of them.
import * as Op from './opcodes.mjs';
import * as wasm from './wasm.mjs';

/**
 * @typedef {import('./wasm.mjs').Instruction} Instruction
 * @typedef {{local: number, isFromEntry: boolean}} Range `isFromEntry` if it can hold the local's first value
 */

/**
 * The places that control can go to from each instruction. It errs on the side of more.
 * @param {Instruction[]} code
 */
function successors(code) {
  /** @type {number[][]} */
  const next = code.map(() => []);
  /** The blocks that are open, innermost first, each with the places that leave it. The last is the function. */
  const open = [{ start: -1, exits: /** @type {number[]} */ ([]) }];
  code.forEach(({ op, operands }, place) => {
    const reader = new wasm.Reader(operands);
    const table = op === Op.BR_TABLE ? reader.list(reader.number) : [];
    for (const depth of [Op.BR, Op.BR_IF, Op.BR_TABLE].includes(op) ? [...table, reader.number()] : []) {
      const { start, exits } = open[depth];
      if (code[start]?.op === Op.LOOP) next[place].push(start);
      else exits.push(place);
    }
    if (op === Op.BLOCK || op === Op.LOOP) open.unshift({ start: place, exits: [] });
    if (op === Op.IF) open.unshift({ start: place, exits: [place] });
    if (op === Op.ELSE) {
      // A false condition comes here instead of to the end, and the first arm goes there.
      next[open[0].start].push(place + 1);
      open[0].exits[0] = place;
    }
    if (op === Op.END) for (const exit of open.shift()?.exits ?? []) next[exit].push(place);
    const jumps = [Op.UNREACHABLE, Op.ELSE, Op.BR, Op.BR_TABLE, Op.RETURN].includes(op);
    if (!jumps && place + 1 < code.length) next[place].push(place + 1);
  });
  return next;
}

/**
 * @param {Instruction[]} code
 * @returns {Range[]} for each instruction that uses a local, at its place
 */
export function liveRanges(code) {
  const next = successors(code);
  /** @type {number[][]} */
  const previous = code.map(() => []);
  for (const [place, targets] of next.entries()) for (const target of targets) previous[target].push(place);

  const locals = code.map(({ op, operands }) => (wasm.usesLocal(op) ? wasm.fromUnsigned(operands) : -1));
  /** @type {Range[]} */
  const ranges = [];
  for (const local of new Set(locals.filter((local) => local >= 0))) {
    const accesses = [...locals.keys()].filter((place) => locals[place] === local);
    // Its value matters on the way into a read, and into whatever leads there with no write between.
    const live = new Set(accesses.filter((place) => code[place].op === Op.GET));
    for (const place of live) for (const before of previous[place]) if (locals[before] !== local) live.add(before);

    for (const first of accesses) {
      if (ranges[first]) continue;
      const reached = new Set([first]);
      for (const place of reached) {
        for (const after of next[place]) if (live.has(after)) reached.add(after);
        if (live.has(place)) for (const before of previous[place]) reached.add(before);
      }
      const range = { local, isFromEntry: reached.has(0) && live.has(0) };
      for (const place of reached) if (locals[place] === local) ranges[place] = range;
    }
  }
  return ranges;
}
