// Reads the script, and all of the wasm but its functions, a byte at a time. It ships in the page, minified.

const BYTES_REMEMBERED = 8;
const BYTE_ROLE = 9;
/** Letters start after this. */
const AT_SIGN = 64;
const OPENERS = [40, 91, 123];
const CLOSERS = [41, 93, 125];

/**
 * @param {import('./model.mjs').Read} read
 * @param {number[]} masks pick from the features below
 * @param {number[]} bytes
 * @returns {() => void} adds the next byte to `bytes`
 */
export function byteReader(read, masks, bytes) {
  /** @type {number[]} Those that are open, innermost first. */
  const brackets = [];
  /** A hash of the word so far. */
  let word = 0;
  /** The last two bytes that were no letters. */
  let marks = 0;
  return () => {
    const byte = read(
      [word, marks, brackets[0], bytes.length % 4, ...bytes.slice(-BYTES_REMEMBERED)],
      masks,
      256,
      BYTE_ROLE,
    );
    bytes.push(byte);
    if (OPENERS.includes(byte)) brackets.unshift(byte);
    if (CLOSERS.includes(byte)) brackets.shift();
    word = byte % 32 < 27 && byte > AT_SIGN ? (word * 997 + byte) | 0 : 0;
    if (!word) marks = (marks % 256) * 256 + byte;
  };
}
