// Makes the one script that starts a game: the platform's JavaScript and wasm-bindgen's glue, cut
// down to what the optimised wasm still imports.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { trimGlue } from './glue.mjs';
import { bundle, shrink } from './minify.mjs';

/**
 * @typedef {object} Linked
 * @property {string} script minified, in ASCII
 * @property {string[]} names two that it leaves free. It finds the wasm's bytes under the first
 * @property {boolean} mustRunAtOnce whether it may wait for the page to load, which must then be still to come
 * @property {string[]} modules the files that it was made from
 */

const GLUE = './game_bg.js';

/**
 * @param {string} folder holds wasm-bindgen's output, and wasm-opt's `names.json`
 * @param {string[]} order the short names of the wasm's imports, in the order that it asks for them
 * @returns {Promise<Linked>}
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
  /** @type {string[]} */
  const modules = [];
  const script = await bundle(entry, folder, {
    nodePaths: [join(ROOT, 'src'), join(ROOT, 'tools/node_modules')],
    define: { STORAGE_PREFIX: JSON.stringify(read('storage-prefix')) },
    plugins: [listing(modules), trimming(trimGlue(read(GLUE), exported))],
    alias: { __wbindgen_externref_xform__: resolve(folder, GLUE) },
    minifySyntax: true,
  });
  const compress = { unsafe: true, unsafe_arrows: true, pure_getters: true, keep_fargs: false };
  const sources = modules.filter((path) => !path.startsWith(resolve(folder)));
  return { script: await shrink(script, { compress }), names: ['B', 'D'], mustRunAtOnce: false, modules: sources };
}

/** Notes each file that the bundler reads. @type {(paths: string[]) => import('esbuild').Plugin} */
const listing = (paths) => ({
  name: 'listing',
  setup: (bundler) => bundler.onLoad({ filter: /./ }, ({ path }) => void paths.push(path)),
});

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
