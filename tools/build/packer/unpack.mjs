// The first thing that the page runs. It ships minified.
//
// It reads bytes: the primer, the rest of a script, and the wasm for that script to finish and run. The
// primer is this code itself, which is not in the text but teaches the model JavaScript for nothing.
import { read } from './model.mjs';

const BYTES_REMEMBERED = 8;
const BYTE_ROLE = 9;
/** Letters come after this. */
const AT_SIGN = 64;

/** @type {number[]} */
const bytes = [];
/** @type {number[]} Those that are open, innermost first. */
const brackets = [];
/** A hash of the word so far, and the last two bytes that were no letters. */
let word = 0;
let marks = 0;
while (bytes.length < LENGTH) {
  const features = [word, marks, brackets[0], ...bytes.slice(-BYTES_REMEMBERED)];
  const byte = read(features, MASKS, 256, BYTE_ROLE);
  bytes.push(byte);
  // The codes of ( [ { and of ) ] }.
  if ([40, 91, 123].includes(byte)) brackets.unshift(byte);
  if ([41, 93, 125].includes(byte)) brackets.shift();
  word = byte > AT_SIGN ? (word * 997 + byte) | 0 : 0;
  if (!word) marks = (marks % 256) * 256 + byte;
}
Function(PARAMETERS, String.fromCharCode(...bytes.splice(0, SCRIPT_LENGTH)))(bytes, read);
