// How a game's JavaScript is bundled, for a release and for `make dev` alike: as one classic script.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readText } from '../lib/project.mjs';

/** What to do about each thing that a module may hold and a classic script may not. */
const REMEDIES = {
  'import.meta': 'The game ships as one script, which has no import.meta. Use location.href for an address.',
  'Top-level await': 'The game ships as one script, which cannot await at its top level. Do it in an async function.',
};

/**
 * @param {string} folder holds wasm-bindgen's output
 * @returns {import('esbuild').BuildOptions}
 */
export const scriptOptions = (folder) => ({
  format: 'iife',
  nodePaths: [join(ROOT, 'src'), join(ROOT, 'tools/node_modules')],
  define: { STORAGE_PREFIX: JSON.stringify(readFileSync(join(folder, 'storage-prefix'), 'utf8')) },
  logLevel: 'silent',
  logOverride: { 'empty-import-meta': 'error' },
});

/**
 * Where the forker wrote a line. The bundler sees only wasm-bindgen's copy of it.
 * @param {import('esbuild').Location} location
 */
function placeOf({ file, line, lineText }) {
  const copied = file.match(/\/snippets\/[^/]+\/(.*)/)?.[1] ?? file;
  if (!/^inline\d+\.js$/.test(copied)) return `${copied}:${line}`;
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).map((name) => `src/${name}`);
  for (const source of sources.filter((path) => path.endsWith('.rs'))) {
    const [before, after] = readText(source).split(lineText.trim());
    if (after !== undefined) return `${source}:${before.split('\n').length}`;
  }
  return `line ${line} of an inline_js`;
}

/**
 * Throws what esbuild threw, with the file, line and remedy of each fault.
 * @type {(error: Error & {errors?: import('esbuild').Message[]}) => never}
 */
export function explain(error) {
  if (!error.errors) throw error;
  const faults = error.errors.map(({ text, location }) => {
    const reason = Object.entries(REMEDIES).find(([cause]) => text.includes(cause))?.[1] ?? text;
    return location ? `${placeOf(location)}: ${reason}\n    ${location.lineText.trim().slice(0, 120)}` : reason;
  });
  throw new Error(faults.join('\n'));
}
