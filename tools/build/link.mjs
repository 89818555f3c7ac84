// Makes the one script that starts a game: the platform's JavaScript and wasm-bindgen's glue, cut
// down to what the optimised wasm still imports.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { minify } from 'terser';

const SOURCE_FOLDER = fileURLToPath(new URL('../../src', import.meta.url));

/**
 * What wasm-opt prints when it shortens names.
 * @typedef {object} Names
 * @property {[module: string, name: string, short: string][]} imports
 * @property {[name: string, short: string][]} exports
 */

/**
 * @param {string} folder holds wasm-bindgen's output, and wasm-opt's `names.json`
 * @param {string} wasmBytes a JavaScript expression for the wasm's bytes
 * @returns {Promise<string>} a minified script
 */
export async function link(folder, wasmBytes) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  /** @type {Names} */
  const names = JSON.parse(read('names.json'));

  const { outputFiles } = await build({
    stdin: { contents: entry(names, wasmBytes), resolveDir: resolve(folder) },
    bundle: true,
    write: false,
    format: 'esm',
    nodePaths: [SOURCE_FOLDER],
    define: { STORAGE_PREFIX: JSON.stringify(read('storage-prefix')) },
    logLevel: 'error',
    plugins: [trimming(trimGlue(read('game_bg.js'), names))],
  });
  return shrink(outputFiles[0].text);
}

/** Minifies a script that shares no names with any other. @param {string} script */
export async function shrink(script) {
  const { code = '' } = await minify(script, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, inline: 1, unsafe: true, unsafe_arrows: true, pure_getters: true, keep_fargs: false },
    // The packer holds the script and the wasm as one string of bytes.
    format: { ascii_only: true },
  });
  return code;
}

/** @type {(names: Names, wasmBytes: string) => string} */
function entry({ imports, exports }, wasmBytes) {
  const exported = Object.fromEntries(exports);
  return `
    import { run } from 'platform/js/loop.js';
    import { __wbg_set_wasm, draw } from './game_bg.js';
    ${imports.map(([from, name, short]) => `import { ${name} as _${short} } from ${JSON.stringify(from)};`).join('')}
    const imports = { a: { ${imports.map(([, , short]) => `${short}: _${short}`)} } };
    WebAssembly.instantiate(${wasmBytes}, imports).then((result) => {
      const wasm = result.instance.exports;
      __wbg_set_wasm(wasm);
      ${exported.__wbindgen_start ? `wasm.${exported.__wbindgen_start}();` : ''}
      run(wasm.${exported.start}, wasm.${exported.update}, draw);
    });`;
}

/**
 * Gives the glue the exports' short names, and a plain way to read strings in place of its own,
 * which caches for speed at the price of 150 bytes.
 * @type {(glue: string, names: Names) => string}
 */
function trimGlue(glue, { exports }) {
  const exported = new Map(exports);
  return glue
    .replace(
      /^function getStringFromWasm0\(ptr, len\) \{$.*?^\}$/ms,
      `const getStringFromWasm0 = (ptr, len) =>
        cachedTextDecoder.decode(new Uint8Array(wasm.memory.buffer, ptr, len));`,
    )
    .replace(/^cachedTextDecoder\.decode\(\);$/m, '')
    .replace(/^(let cachedTextDecoder = ).*$/m, '$1/* @__PURE__ */ new TextDecoder();')
    .replace(/\bwasm\.(\w+)/g, (whole, name) => (exported.has(name) ? `wasm.${exported.get(name)}` : whole));
}

/**
 * Swaps in the trimmed glue, and lets a platform module go, event listeners and all, when nothing
 * that it exports is used.
 * @type {(glue: string) => import('esbuild').Plugin}
 */
const trimming = (glue) => ({
  name: 'trimming',
  setup(bundler) {
    bundler.onLoad({ filter: /game_bg\.js$/ }, () => ({ contents: glue }));
    bundler.onResolve({ filter: /^platform\/js\// }, ({ path }) => ({
      path: join(SOURCE_FOLDER, path),
      sideEffects: false,
    }));
  },
});
