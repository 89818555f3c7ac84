// Makes the one script that starts a game: the platform's JavaScript and wasm-bindgen's glue, cut
// down to what the optimised wasm still imports.
import { readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { transform } from 'esbuild';
import { ROOT } from '../lib/project.mjs';
import { isLean, trimGlue } from './glue.mjs';
import { bundle, shrink } from './minify.mjs';
import { explain, scriptOptions } from './script.mjs';

/**
 * @typedef {object} Linked
 * @property {string} script minified, in ASCII
 * @property {string[]} names two that it leaves free. It finds the wasm's bytes under the first
 * @property {boolean} mustRunAtOnce whether it listens for the page's load, and so must run before that
 * @property {string[]} modules the files that it was made from
 */

const GLUE = './game_bg.js';
const PLATFORM = join(ROOT, 'src/platform/js');
/** Stands for the wasm's bytes, until a name is found that the script leaves free. */
const BYTES = '__wasm_bytes__';
/** Puts a line in the game's place, in colours of its own, and passes the error on to the console. */
const STOP = `(error) => { document.body.innerHTML = '<dialog open>The game has stopped'; throw error; }`;
/** Code that asks for a function's name, or hands its source to a worker, must find the names unchanged. */
const NEEDS_NAMES = /\bname\b|Worker|Worklet/;
const WAITS_FOR_LOAD = /DOMContentLoaded|readystatechange|\bonload\b|['"`]load['"`]/;

/**
 * @param {string} folder holds wasm-bindgen's output, and wasm-opt's `names.json`
 * @param {Buffer<ArrayBuffer>} wasm
 * @returns {Promise<Linked>}
 */
export async function link(folder, wasm) {
  const { bundled, files } = await bundleGame(folder, wasm);
  const work = realpathSync(folder);
  const foreignFiles = files.filter((file) => !file.startsWith(PLATFORM) && file !== join(work, GLUE));
  const foreign = foreignFiles.map((file) => readFileSync(file, 'utf8')).join('\n');
  const names = await Promise.all(['B', 'D'].map((name) => unusedName(name, bundled)));

  // A module from outside the platform may throw as it loads. Without one, esbuild's wrapper is needless.
  const whole = foreign ? `try { ${bundled} } catch (error) { (${STOP})(error); }` : unwrapped(bundled);
  const keepsNames = NEEDS_NAMES.test(foreign);
  const kept = { keep_fnames: keepsNames, keep_classnames: keepsNames, compress: { keep_fargs: foreign !== '' } };
  const script = await shrink((keepsNames ? withNamedClasses(whole) : whole).replace(BYTES, names[0]), kept);
  const modules = files.filter((file) => !file.startsWith(work));
  return { script: inAscii(script), names, mustRunAtOnce: WAITS_FOR_LOAD.test(foreign), modules };
}

/** @type {(folder: string, wasm: Buffer<ArrayBuffer>) => Promise<{bundled: string, files: string[]}>} */
async function bundleGame(folder, wasm) {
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
    const imports = [${WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => `_${name}`)}];
    const stop = ${STOP};
    WebAssembly.instantiate(new Uint8Array(${BYTES}), { get ''() { return { '': imports.shift() }; } })
      .then((result) => {
        const wasm = result.instance.exports;
        __wbg_set_wasm(wasm);
        ${exported.__wbindgen_start ? `wasm.${exported.__wbindgen_start}();` : ''}
        run(wasm.${exported.start}, wasm.${exported.update}, wasm.${exported.draw}, stop);
      })
      .catch(stop);`;
  /** @type {string[]} */
  const files = [];
  const options = scriptOptions(folder);
  const bundled = await bundle(entry, folder, {
    ...options,
    define: { ...options.define, 'globalThis.GLUE_READS_CONTEXT': `${isLean(read(GLUE))}` },
    plugins: [listing(files), trimming(trimGlue(read(GLUE), exported, wasm))],
    alias: { __wbindgen_externref_xform__: resolve(folder, GLUE) },
    minifySyntax: true,
  }).catch(explain);
  return { bundled, files };
}

/** @param {string} bundled */
const unwrapped = (bundled) => bundled.slice(bundled.indexOf('{') + 1, bundled.lastIndexOf('}'));

/** esbuild writes `class A {}` as `A = class {}`, whose name terser would not keep. @param {string} bundled */
const withNamedClasses = (bundled) => bundled.replace(/(?<=\s)([\w$]+) = class(?= extends | \{)/g, '$& $1');

/** One that hides no global, such as an element's id, from a script. @type {(name: string, script: string) => Promise<string>} */
async function unusedName(name, script) {
  const isUsed = (await transform(script, { define: { [name]: '__is_used__' } })).code.includes('__is_used__');
  return isUsed ? unusedName(`${name}0`, script) : name;
}

/**
 * The packer takes a byte for each character. Terser escapes all but those of a tagged template, whose tag would see
 * the escape; a script that has one goes as a string.
 * @param {string} script
 */
function inAscii(script) {
  const escaped = (/** @type {string} */ character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return /[^\0-\x7f]/.test(script) ? `eval(${JSON.stringify(script).replace(/[^\0-\x7f]/g, escaped)})` : script;
}

/** Notes each file that the bundler reads. @type {(paths: string[]) => import('esbuild').Plugin} */
const listing = (paths) => ({
  name: 'listing',
  setup: (bundler) => bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => void paths.push(path)),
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
