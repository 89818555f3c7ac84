// The first thing that the page runs. It ships minified, as the body of a function of the packed text.
//
// It unpacks the primer, the rest of a script, and the wasm for that script to finish and run. The
// primer is this code itself, which is not in the text but teaches the model JavaScript for nothing.
import { byteReader } from './bytes.mjs';
import { decoder } from './coder.mjs';
import { model } from './model.mjs';

const read = model(decoder(`${PRIMER}`, TEXT));
/** @type {number[]} */
const bytes = [];
const readByte = byteReader(read, MASKS, bytes);
while (bytes.length < LENGTH) readByte();
Function('B', 'D', String.fromCharCode(...bytes.splice(0, SCRIPT_LENGTH)))(bytes, read);
