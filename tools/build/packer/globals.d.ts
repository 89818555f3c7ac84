// What compress.mjs supplies to unpack.mjs and its imports.
declare const PRIMER: unknown, TEXT: string, MASKS: number[], LENGTH: number, SCRIPT_LENGTH: number;
/** Is told the prediction, and gives the real bit: in the page it is decoder.mjs, and when packing it knows. */
declare function nextBit(chanceOfOne: number): number;
