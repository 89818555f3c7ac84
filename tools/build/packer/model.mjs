// Predicts each bit of a symbol from what came before it. It ships in the page, minified.
//
// Each context remembers how its bits went, and their guesses are mixed by weights that learn.
// Packing and unpacking run this same code, so both see the same chances.

// A context's hash picks a root, and the symbol's bits walk down a trie from there. The settings size the tables.
const TABLE_SIZE = FIRST_NODE + NODE_ROOM;
/** A set has a weight for each context, and then the sum of its squared errors. */
const SET_SIZE = 32;
const MOST_CONTEXTS = SET_SIZE - 1;
/** A set learns more slowly as its squared errors add up, from this. */
const FIRST_ERRORS = 90;
/** A bit that was this well predicted teaches nothing, which saves time. */
const LEAST_SQUARED_ERROR = 1e-4;
/** About the most bits that a guess averages over. */
const PATIENCE = 32;
/** Above 1, so that one sighting leaves a guess short of certainty. */
const SIGHTING = 1.1;
/** How much a guess leans against what the mix as a whole got wrong. */
const LEAN = 0.25;
/** The nearer to 1, the louder a sure guess speaks. The usual logarithm gains little, and is slow. */
const STRETCH = 1.3;
/** Chances are rounded to this many steps, so that every browser's `Math.exp` gives the same. */
const CHANCE_STEPS = 1e5;

// Firefox is slow with plain arrays, so the first places of these two hold what is in use for each context.
/** Each context's node, and its set; then the roots; then each node's child for a 0 and for a 1. */
const links = new Int32Array(TABLE_SIZE);
/** Each context's voice; then the sets; then each node's guess, from -1 (always 0) to 1, and its count of bits. */
const learnt = new Float32Array(TABLE_SIZE);
let lastNode = 0;

/**
 * Gives the next symbol, which is below `size`: a power of two. Each of the `masks` makes a
 * context from the `features` that its bits pick, and `role` keeps unlike symbols apart.
 * @type {(features: number[], masks: number[], size: number, role: number) => number}
 */
export const read = (features, masks, size, role) => {
  for (let index = masks.length; index--; ) {
    let hash = masks[index] + role;
    for (let mask = masks[index]; mask; mask &= mask - 1) {
      hash = ((hash + ~features[31 - Math.clz32(mask & -mask)]) * 997) & ROOT_MASK;
    }
    links[index] = links[index + SET_SIZE] = hash + 2 * SET_SIZE;
  }
  let bit = 0;
  // The symbol so far, behind a leading 1.
  let partial = 1;
  for (; partial < size; partial = 2 * partial + bit) {
    let mix = 0;
    for (let index = masks.length; index--; ) {
      // biome-ignore lint/suspicious/noAssignInExpressions: steps down to a child, which is made if it is new
      links[index] = links[links[index] + bit] ||= ((lastNode += 2) % NODE_ROOM) + FIRST_NODE;
      const guess = learnt[links[index]];
      learnt[index] = guess / (STRETCH - guess * guess);
    }
    for (let set = WEIGHT_SETS; set--; ) {
      // All but two have other weights for each way that the symbol may begin.
      links[set + SET_SIZE] += set > 1 ? partial * SET_SIZE : 0;
      const weights = links[set + SET_SIZE] & -SET_SIZE;
      for (let index = masks.length; index--; ) mix -= learnt[index] * (learnt[weights + index] + FIRST_WEIGHT);
    }
    const chanceOfOne = (((CHANCE_STEPS - 1) / (1 + Math.exp(mix))) | 1) / CHANCE_STEPS;
    bit = nextBit(chanceOfOne);
    const error = bit - chanceOfOne;
    if (error * error > LEAST_SQUARED_ERROR) {
      for (let set = WEIGHT_SETS; set--; ) {
        const weights = links[set + SET_SIZE] & -SET_SIZE;
        learnt[weights + MOST_CONTEXTS] += error * error;
        const change = error / (FIRST_ERRORS + 2 * learnt[weights + MOST_CONTEXTS]);
        for (let index = masks.length; index--; ) learnt[weights + index] += learnt[index] * change;
      }
      for (let index = masks.length; index--; ) {
        const node = links[index];
        learnt[node + 1] += SIGHTING - learnt[node + 1] / PATIENCE;
        learnt[node] += (2 * bit - 1 - learnt[node]) / learnt[node + 1];
        learnt[node] += error * (1 - learnt[node] * learnt[node]) * LEAN;
      }
    }
  }
  return partial - size;
};
