// Predicts each bit of a symbol from what came before it. It ships in the page, minified.
//
// Each context remembers how its bits went, and their guesses are mixed by weights that learn.
// Packing and unpacking run this same code, so both see the same chances.

/** A context's hash picks a root, and the symbol's bits walk down a trie from there. */
const ROOT_MASK = 4194303;
/** A zip within the jam's limit needs about half of these nodes. After them, the oldest are shared. */
const NODE_MASK = 8388607;
const TABLE_SIZE = 13e6;
const FIRST_WEIGHT = 0.065;
const LEARNING_RATE = 0.0014;
/** About the most bits that a guess averages over. */
const PATIENCE = 40;
/** How far one sighting leaves a guess from certainty. */
const CAUTION = 0.05;
/** How much a guess leans against what the mix as a whole got wrong. */
const LEAN = 0.35;
/** Keeps the most certain guess finite. */
const ALMOST_ONE = 1.0002;
/** Chances are rounded to this many steps, so that every browser's `Math.exp` gives the same. */
const CHANCE_STEPS = 65536;

/** The child of each node for a 0 and for a 1; and after the nodes, the roots. */
const children = new Int32Array(TABLE_SIZE);
/** Each node's guess, from -1 (always 0) to 1, and its count of bits; and after the nodes, the weights. */
const learnt = new Float32Array(TABLE_SIZE);
let lastNode = 0;

/**
 * Gives the next symbol, which is below `size`: a power of two. Each of 4 to 32 `masks` makes a
 * context from the `features` that its bits pick, and `role` keeps unlike symbols apart.
 * @type {(features: number[], masks: number[], size: number, role: number) => number}
 */
export const read = (features, masks, size, role) => {
  const roots = masks.map(
    (mask) =>
      NODE_MASK +
      features.reduce((hash, item, place) => ((hash + ((mask >> place) & 1) * ~item) * 997) & ROOT_MASK, mask + role),
  );
  const nodes = [...roots];
  const inputs = [];
  let bit = 0;
  // The symbol so far, behind a leading 1.
  let partial = 1;
  for (; partial < size; partial = 2 * partial + bit) {
    // A guess's weight is the sum of four, picked by the first four contexts: two as they are, two for this bit.
    const first = roots[0];
    const second = roots[1];
    const third = roots[2] + partial * 32;
    const fourth = roots[3] + partial * 32;
    let mix = 0;
    for (let index = masks.length; index--; ) {
      // biome-ignore lint/suspicious/noAssignInExpressions: steps down to a child, which is made if it is new
      const node = (nodes[index] = children[nodes[index] + bit] ||= (lastNode += 2) & NODE_MASK);
      inputs[index] = Math.log((ALMOST_ONE + learnt[node]) / (ALMOST_ONE - learnt[node]));
      const weight = learnt[first + index] + learnt[second + index] + learnt[third + index] + learnt[fourth + index];
      mix -= inputs[index] * (weight + FIRST_WEIGHT);
    }
    const chanceOfOne = (((CHANCE_STEPS - 1) / (1 + Math.exp(mix))) | 1) / CHANCE_STEPS;
    bit = nextBit(chanceOfOne);
    for (let index = masks.length; index--; ) {
      const node = nodes[index];
      const change = inputs[index] * (bit - chanceOfOne) * LEARNING_RATE;
      learnt[first + index] += change;
      learnt[second + index] += change;
      learnt[third + index] += change;
      learnt[fourth + index] += change;
      learnt[node + 1] += 1 - learnt[node + 1] / PATIENCE;
      learnt[node] += (2 * bit - 1 - learnt[node]) / (learnt[node + 1] + CAUTION);
      learnt[node] += (bit - chanceOfOne) * (1 - learnt[node] * learnt[node]) * LEAN;
    }
  }
  return partial - size;
};
