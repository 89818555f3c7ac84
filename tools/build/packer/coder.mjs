// Arithmetic coding: turns bits into text, spending less on each the better it was predicted.
//
// The text is one long number in base 64. Each bit narrows the range that the number lies in to
// the part that belongs to that bit. Deflate then takes each character back to its six bits.

const BASE = 64;
/** The range is kept at least this wide, so that the least chance still has a part of it. */
const MIN_RANGE = 1 << 22;

export function encoder() {
  /** @type {number[]} The bottom of the range. Its digits may exceed the base until `finish`. */
  const digits = [];
  let range = 1;
  return {
    /** @type {(bit: number, chanceOfOne: number) => void} */
    write(bit, chanceOfOne) {
      for (; range < MIN_RANGE; range *= BASE) digits.push(0);
      const split = (range * chanceOfOne) | 0;
      if (!bit) digits[digits.length - 1] += split;
      range = bit ? split : range - split;
    },
    finish() {
      for (let place = digits.length - 1; place > 0; place--) {
        digits[place - 1] += Math.floor(digits[place] / BASE);
        digits[place] %= BASE;
      }
      // Only the low six bits count. These two would be a backslash and a delete among the rest.
      return digits.map((digit) => String.fromCharCode(digit === 28 || digit === 63 ? digit : digit + BASE)).join('');
    },
  };
}

/**
 * Gives the bits of `primer`, and then those that `text` holds.
 * @param {string} primer
 * @param {string} text
 * @returns {(chanceOfOne: number) => number}
 */
export function decoder(primer, text) {
  let bitsPrimed = 0;
  let place = 0;
  let offset = 0;
  let range = 1;
  return (chanceOfOne) => {
    if (primer[bitsPrimed >> 3]) return (primer.charCodeAt(bitsPrimed >> 3) >> (7 - (bitsPrimed++ % 8))) & 1;
    for (; range < MIN_RANGE; range *= BASE) offset = offset * BASE + (text.charCodeAt(place++) % BASE);
    const split = (range * chanceOfOne) | 0;
    const bit = +(offset < split);
    if (!bit) offset -= split;
    range = bit ? split : range - split;
    return bit;
  };
}
