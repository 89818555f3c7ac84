// Arithmetic decoding: turns text back into bits. It ships in the page, minified.
//
// The text is one long number in base 64. Each bit narrows the range that the number lies in to
// the part that belongs to that bit, so a bit takes less text the better it was predicted.

const BASE = 64;
/** The range is kept at least this wide, so that the least chance still has a part of it. */
const MIN_RANGE = 8e6;

/** This code's own source, which is the primer, and then the text in a comment. */
const source = `${FIRST_STAGE}`;
let bitsRead = 0;
let offset = 0;
let range = 1;

/** Gives the bits of the primer, and then those that the text holds. @param {number} chanceOfOne */
export const nextBit = (chanceOfOne) => {
  if (bitsRead < PRIMER_BITS) return (source.charCodeAt(bitsRead / 8) >> (7 - (bitsRead++ % 8))) & 1;
  for (; range < MIN_RANGE; range *= BASE, bitsRead += 8) {
    offset = offset * BASE + (source.charCodeAt(bitsRead / 8) % BASE);
  }
  const split = (range * chanceOfOne) | 0;
  if (offset < split) {
    range = split;
    return 1;
  }
  offset -= split;
  range -= split;
  return 0;
};
