// Arithmetic decoding: turns text back into bits. It ships in the page, minified.
//
// The text is one long number in base 64. Each bit narrows the range that the number lies in to
// the part that belongs to that bit, so a bit takes less text the better it was predicted.

const BASE = 64;
/** The range is kept at least this wide, so that the least chance still has a part of it. */
const MIN_RANGE = 8e6;

const primer = `${PRIMER}`;
let bitsPrimed = 0;
let place = 0;
let offset = 0;
let range = 1;

/** Gives the bits of the primer, and then those that the text holds. @param {number} chanceOfOne */
export const nextBit = (chanceOfOne) => {
  if (primer[bitsPrimed >> 3]) return (primer.charCodeAt(bitsPrimed >> 3) >> (7 - (bitsPrimed++ % 8))) & 1;
  for (; range < MIN_RANGE; range *= BASE) offset = offset * BASE + (TEXT.charCodeAt(place++) % BASE);
  const split = (range * chanceOfOne) | 0;
  if (offset < split) {
    range = split;
    return 1;
  }
  offset -= split;
  range -= split;
  return 0;
};
