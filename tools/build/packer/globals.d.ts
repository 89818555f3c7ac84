// What compress.mjs supplies to unpack.mjs and its imports.
declare const FIRST_STAGE: unknown, PRIMER_BITS: number, MASKS: number[], LENGTH: number, SCRIPT_LENGTH: number;
/** Is told the prediction, and gives the real bit: in the page it is decoder.mjs, and when packing it knows. */
declare function nextBit(chanceOfOne: number): number;
