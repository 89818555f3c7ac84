// Arithmetic coding: the opposite of decoder.mjs. Deflate then takes each character back to its six bits.

const BASE = 64;
const MIN_RANGE = 8e6;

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
      // None of these characters can end a comment or a script.
      return digits.map((digit) => String.fromCharCode(digit + BASE)).join('');
    },
  };
}
