// What compress.mjs writes into unpack.mjs.
declare const PRIMER: unknown, TEXT: string, MASKS: number[], LENGTH: number, SCRIPT_LENGTH: number;
