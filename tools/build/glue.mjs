// Cuts wasm-bindgen's JavaScript down to what a game needs. A cut that does not match stops the build.

/** @type {(glue: string, pattern: RegExp, text: string) => string} */
function swap(glue, pattern, text) {
  if (pattern.test(glue)) return glue.replace(pattern, () => text);
  throw new Error(`wasm-bindgen's output has nothing like ${pattern}. Use the version that Cargo.lock pins.`);
}

/**
 * The glue has a heap only where bindgen.rs found no object but the context, which needs none.
 * @param {string} glue
 */
export const isLean = (glue) => glue.includes('getObject(');

/**
 * @param {string} glue
 * @param {Record<string, string>} exports the short name of each of the wasm's exports
 * @param {Buffer} wasm
 */
export function trimGlue(glue, exports, wasm) {
  if (isLean(glue)) {
    glue = swap(
      glue,
      /^let heap = .*\nheap\.push.*\n\nlet heap_next = .*$/m,
      "import { context } from 'platform/js/screen.js';",
    );
    glue = glue.replaceAll('getObject(arg0).', 'context.');
    // Any other value is a constant such as null, and this tells the wasm to free none.
    glue += 'export const __wbindgen_externref_statics_end = () => -1;';
  }

  // The wasm ignores a result that it did not ask for, and an arrow that gives one is shorter.
  glue = glue.replace(/^(export function __wbg_\w+\(.*\) \{\n {4})(?!throw|return)(.*;\n\})/gm, '$1return $2');
  // Those that use `arguments` go on after the brace, and so stay as they are.
  glue = glue.replace(/^export function (__wbg_\w+)(\([\w, ]*\)) \{$/gm, 'export const $1 = $2 => {');

  // Its own way to read strings caches for speed, at the price of 150 bytes. A BOM is part of a Rust string.
  const options = wasm.includes('\ufeff') ? "'utf-8', { ignoreBOM: true }" : '';
  const readString = `const getStringFromWasm0 = (start, length) =>
    new TextDecoder(${options}).decode(new Uint8Array(wasm.memory.buffer, start, length));`;
  glue = swap(glue, /^function getStringFromWasm0\(.*?^\}$/ms, readString);
  glue = swap(glue, /^let cachedTextDecoder = .*\ncachedTextDecoder\.decode\(\);$/m, '');

  return glue.replace(/(?<=\bwasm\.)\w+/g, (name) => {
    if (name in exports) return exports[name];
    throw new Error(`wasm-bindgen's output uses ${name}, which the wasm does not export.`);
  });
}
