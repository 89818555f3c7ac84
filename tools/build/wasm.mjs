// Finds the sections of a wasm module, and the other runs of bytes that follow their own length.

const HEADER_BYTES = 8;
export const [CODE_SECTION, DATA_SECTION] = [10, 11];

/**
 * Reads the length that starts at `at`, and returns where the bytes that it counts start and end.
 * @type {(wasm: Buffer, at: number) => [start: number, end: number]}
 */
export function span(wasm, at) {
  let length = 0;
  // Seven bits to a byte, lowest first, while the top bit is set.
  for (let shift = 0; shift === 0 || wasm[at - 1] > 127; shift += 7) length |= (wasm[at++] & 127) << shift;
  return [at, at + length];
}

/**
 * Where a section's `header` is, and where its contents `start` and `end`. All are 0 if it is absent.
 * @type {(wasm: Buffer, id: number) => {header: number, start: number, end: number}}
 */
export function findSection(wasm, id) {
  for (let header = HEADER_BYTES; header < wasm.length; ) {
    const [start, end] = span(wasm, header + 1);
    if (wasm[header] === id) return { header, start, end };
    header = end;
  }
  return { header: 0, start: 0, end: 0 };
}
