// Predicts each bit of a symbol from what came before it. It ships in the page, minified.
//
// Each context remembers how its bits went, and their guesses are mixed by weights that learn.
// Packing and unpacking run this same code, so both see the same chances.

/** A context's hash picks a root, and the symbol's bits walk down a trie from there. */
const ROOT_MASK = 4194303;
/** A zip within the jam's limit needs about half of these nodes. After them, the oldest are shared. */
const NODE_MASK = 8388607;
const TABLE_SIZE = 17e6;
/** A guess's weight is a sum over this many sets, which the first contexts pick. */
export const WEIGHT_SETS = 6;
const FIRST_WEIGHT = 0.011;
const LEARNING_RATE = 0.005;
/** A set learns more slowly as its squared errors add up, from this. */
const FIRST_ERRORS = 4;
/** About the most bits that a guess averages over. */
const PATIENCE = 64;
/** How far one sighting leaves a guess from certainty. */
const CAUTION = 0.03;
/** How much a guess leans against what the mix as a whole got wrong. */
const LEAN = 0.38;
/** Keeps the most certain guess finite. */
const ALMOST_ONE = 1.0003;
/** Chances are rounded to this many steps, so that every browser's `Math.exp` gives the same. */
const CHANCE_STEPS = 65536;

/** The child of each node for a 0 and for a 1; and after the nodes, the roots. */
const children = new Int32Array(TABLE_SIZE);
/** Each node's guess, from -1 (always 0) to 1, and its count of bits; then the weights, and their sets' errors. */
const learnt = new Float32Array(TABLE_SIZE);
let lastNode = 0;

/**
 * Gives the next symbol, which is below `size`: a power of two. Each of 6 to 32 `masks` makes a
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
    let mix = 0;
    for (let index = masks.length; index--; ) {
      // biome-ignore lint/suspicious/noAssignInExpressions: steps down to a child, which is made if it is new
      const node = (nodes[index] = children[nodes[index] + bit] ||= (lastNode += 2) & NODE_MASK);
      inputs[index] = Math.log((ALMOST_ONE + learnt[node]) / (ALMOST_ONE - learnt[node]));
    }
    for (let set = WEIGHT_SETS; set--; ) {
      const root = roots[set];
      for (let index = masks.length; index--; ) mix -= inputs[index] * (learnt[root + index] + FIRST_WEIGHT);
    }
    const chanceOfOne = (((CHANCE_STEPS - 1) / (1 + Math.exp(mix))) | 1) / CHANCE_STEPS;
    bit = nextBit(chanceOfOne);
    const error = bit - chanceOfOne;
    for (let set = WEIGHT_SETS; set--; ) {
      const root = roots[set];
      learnt[root + ROOT_MASK] += error * error;
      const change = (error * LEARNING_RATE) / Math.sqrt(learnt[root + ROOT_MASK] + FIRST_ERRORS);
      for (let index = masks.length; index--; ) learnt[root + index] += inputs[index] * change;
      // All but two have other weights for each way that the symbol may begin.
      if (set > 1) roots[set] += (partial + bit) * 32;
    }
    for (let index = masks.length; index--; ) {
      const node = nodes[index];
      learnt[node + 1] += 1 - learnt[node + 1] / PATIENCE;
      learnt[node] += (2 * bit - 1 - learnt[node]) / (learnt[node + 1] + CAUTION);
      learnt[node] += error * (1 - learnt[node] * learnt[node]) * LEAN;
    }
  }
  return partial - size;
};
