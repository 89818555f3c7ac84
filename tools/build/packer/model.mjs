// Predicts each bit of a game's script and wasm from what came before it.
//
// Several contexts each remember how their bits went, and their guesses are mixed by weights that
// learn. It beats general packers by following wasm's instructions: a context can be "the last
// three opcodes", however long their operands were. Packing and unpacking run this same function,
// and a minified copy of it ships in the zip.

/** Room for this many hashes of a context and a partial byte. */
const TABLE_SIZE = 1 << 23;
/** Keeps the most certain guess finite. */
const ALMOST_ONE = 1.0002;
/** Chances are rounded to this many steps, so that every browser's `Math.exp` gives the same. */
const CHANCE_STEPS = 65536;
const LEAN = 0.3;
const F32_CONST = 67;
/** `unreachable`, `else`, `end`, `return` and `select`. */
const NO_OPERANDS = [0, 5, 11, 15, 27];

/**
 * @param {(chanceOfOne: number) => number} nextBit is told the prediction, and gives the real bit
 * @param {number[]} contexts at most 32, each a bit mask that picks from `history`
 * @param {number} length how many bytes to go through
 * @param {number} codeStart where the wasm's instructions begin
 * @param {number} codeEnd where they end
 * @param {number} firstWeight how much each guess counts at first
 * @param {number} learningRate how fast the weights move
 * @param {number} patience the most bits that a guess averages over
 * @param {number} caution how far one sighting leaves a guess from certainty
 * @returns {number[]} the bytes
 */
export function model(nextBit, contexts, length, codeStart, codeEnd, firstWeight, learningRate, patience, caution) {
  /** From -1, for a bit that is always 0, to 1. */
  const guesses = new Float32Array(TABLE_SIZE);
  const counts = new Uint8Array(TABLE_SIZE);
  const weights = new Float32Array(TABLE_SIZE);
  const inputs = new Float32Array(TABLE_SIZE);
  /** @type {number[]} */
  const bytes = [];
  /** The last byte; then, for each instruction from the newest, its operands' hash and its opcode. */
  const history = [0, 0, 0];
  let operandsLeft = 0;

  while (bytes.length < length) {
    const hashes = contexts.map((mask) =>
      history.reduce((hash, item, place) => ((hash + ((mask >> place) & 1) * item) * 997) | 0, mask + operandsLeft),
    );
    // The byte so far, behind a leading 1.
    let partial = 1;
    while (partial < 256) {
      // A guess's weight is the sum of three: by this bit's role, by the instruction before it, and
      // by how many contexts have been here before.
      const byRole = 32 * (operandsLeft ? 256 + history[2] * 5 + operandsLeft : partial);
      const byInstruction = 32 * (2000 + history[operandsLeft ? 4 : 2]);
      let byFamiliarity = 32 * 3000;
      for (let index = contexts.length; index--; ) {
        const slot = (hashes[index] + partial) & (TABLE_SIZE - 1);
        inputs[index] = counts[slot] && Math.log((ALMOST_ONE + guesses[slot]) / (ALMOST_ONE - guesses[slot]));
        byFamiliarity += counts[slot] && 32;
      }
      let mix = 0;
      for (let index = contexts.length; index--; ) {
        const weight = weights[byRole + index] + weights[byInstruction + index] + weights[byFamiliarity + index];
        mix -= inputs[index] * (weight + firstWeight);
      }
      const chanceOfOne = (((CHANCE_STEPS - 1) / (1 + Math.exp(mix))) | 1) / CHANCE_STEPS;
      const bit = nextBit(chanceOfOne);
      for (let index = contexts.length; index--; ) {
        const slot = (hashes[index] + partial) & (TABLE_SIZE - 1);
        const change = inputs[index] * learningRate * (bit - chanceOfOne);
        weights[byRole + index] += change;
        weights[byInstruction + index] += change;
        weights[byFamiliarity + index] += change;
        counts[slot] += +(counts[slot] < patience);
        guesses[slot] += (2 * bit - 1 - guesses[slot]) / (counts[slot] + caution);
        // A guess also leans against what the mix as a whole got wrong.
        guesses[slot] += (bit - chanceOfOne) * (1 - Math.abs(guesses[slot])) * LEAN;
      }
      partial = 2 * partial + bit;
    }

    const byte = partial - 256;
    bytes.push(byte);
    history[0] = byte;
    if (operandsLeft) {
      history[1] = (history[1] * 997 + partial) | 0;
      // A float is four bytes; any other operand ends on a byte below 128.
      operandsLeft -= +(byte < 128 || history[2] === F32_CONST);
    } else {
      history.splice(1, 0, 0, byte);
      history.length = 15;
      if (bytes.length > codeStart && bytes.length < codeEnd && byte <= F32_CONST && !NO_OPERANDS.includes(byte)) {
        // Nearly right is enough: loads and stores have two operands, and the others one.
        operandsLeft = byte === F32_CONST ? 4 : byte > 39 && byte < 63 ? 2 : 1;
      }
    }
  }
  return bytes;
}
