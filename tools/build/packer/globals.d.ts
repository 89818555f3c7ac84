// What compress.mjs supplies to unpack.mjs and its imports.
declare const FIRST_STAGE: unknown, PRIMER_BITS: number, MASKS: number[], LENGTH: number, SCRIPT_LENGTH: number;
/** The names by which the script that is unpacked knows the rest of the bytes, and `read`. */
declare const PARAMETERS: string;
/** The `Model` of settings.mjs. */
declare const ROOT_MASK: number, FIRST_NODE: number, NODE_ROOM: number, WEIGHT_SETS: number, FIRST_WEIGHT: number;
/** Is told the prediction, and gives the real bit: in the page it is decoder.mjs, and when packing it knows. */
declare function nextBit(chanceOfOne: number): number;
