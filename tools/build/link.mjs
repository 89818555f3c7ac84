// Makes the one script that starts a game: the platform's JavaScript and wasm-bindgen's glue, cut
// down to what the optimised wasm still imports.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { ROOT } from '../lib/project.mjs';
import { trimGlue } from './glue.mjs';

/** @type {import('terser').CompressOptions} */
const SQUEEZES = { passes: 3, unsafe: true, unsafe_arrows: true, pure_getters: true, keep_fargs: false };
const GLUE = './game_bg.js';
/** The unpacker keeps B, D and E. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzACFGHIJKLMNOPQRSTUVWXYZ';

/**
 * @param {string} folder holds wasm-bindgen's output, and wasm-opt's `names.json`
 * @param {string[]} order the short names of the wasm's imports, in the order that it asks for them
 * @returns {Promise<string>} a minified script, which finds the wasm's bytes in `B`
 */
export async function link(folder, order) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  /** @type {{imports: [module: string, name: string, short: string][], exports: [name: string, short: string][]}} */
  const { imports, exports } = JSON.parse(read('names.json'));
  const exported = Object.fromEntries(exports);

  // The packer has blanked the imports' names, so one getter hands them out in turn.
  const entry = `
    import { run } from 'platform/js/loop.js';
    import { __wbg_set_wasm } from '${GLUE}';
    ${imports.map(([from, name, short]) => `import { ${name} as _${short} } from ${JSON.stringify(from)};`).join('')}
    const imports = [${order.map((short) => `_${short}`)}];
    WebAssembly.instantiate(new Uint8Array(B), { get ''() { return { '': imports.shift() }; } }).then((result) => {
      const wasm = result.instance.exports;
      __wbg_set_wasm(wasm);
      ${exported.__wbindgen_start ? `wasm.${exported.__wbindgen_start}();` : ''}
      run(wasm.${exported.start}, wasm.${exported.update}, wasm.${exported.draw});
    });`;
  const script = await bundle(entry, folder, {
    nodePaths: [join(ROOT, 'src'), join(ROOT, 'tools/node_modules')],
    define: { STORAGE_PREFIX: JSON.stringify(read('storage-prefix')) },
    plugins: [trimming(trimGlue(read(GLUE), exported))],
    alias: { __wbindgen_externref_xform__: resolve(folder, GLUE) },
    minifySyntax: true,
  });
  return shrink(script);
}

/** @type {(contents: string, folder: string, options?: import('esbuild').BuildOptions) => Promise<string>} */
export async function bundle(contents, folder, options) {
  const stdin = { contents, resolveDir: resolve(folder) };
  const result = await build({ ...options, stdin, bundle: true, write: false, format: 'esm', logLevel: 'error' });
  return result.outputFiles[0].text;
}

/** Names in this order pack smaller than terser's own. @type {(count: number) => string} */
const nameFor = (count) =>
  (count < LETTERS.length ? '' : nameFor(Math.floor(count / LETTERS.length) - 1)) + LETTERS[count % LETTERS.length];

/**
 * @param {string} script shares no names with any other
 * @param {1 | 3} inline how freely functions are merged, which in a game costs more than it saves
 */
export async function shrink(script, inline = 1) {
  const { code = '' } = await minify(script, {
    module: true,
    ecma: 2020,
    compress: { ...SQUEEZES, lhs_constants: false, sequences: false, inline },
    mangle: { nth_identifier: { get: nameFor } },
    // The packer takes a byte for each character.
    format: { ascii_only: true, comments: false },
  });
  return code.replace(/;$/, '');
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
    bundler.onResolve({ filter: /^platform\// }, ({ path }) => ({ path: join(ROOT, 'src', path), sideEffects: false }));
  },
});
