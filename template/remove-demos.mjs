// Takes out the demo games and all that only the template needs, this tool included.
// Nothing is deleted: every file that goes or changes is first put under .removed/.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { main } from '../tools/lib/cli.mjs';
import { ROOT, readText } from '../tools/lib/project.mjs';

/** What goes with each module of src/games/. */
const PATHS = {
  pinball: ['src/games/pinball', 'tools/build/settings/pinball.json'],
  pool: ['src/games/pool', 'tools/build/settings/pool.json'],
  arcade: ['src/games/arcade'],
};
/** @typedef {keyof typeof PATHS} Module */

const MARKED_LINES = /^<!-- template -->\n.*?^<!-- \/template -->\n/gms;
/** A table of Cargo.toml starts at its heading, or at the comments above that. */
const TABLE_START = /^(?<!^#.*\n)(?=(?:#.*\n)*\[)/m;

/** @param {string} path */
const exists = (path) => existsSync(join(ROOT, path));

/** @param {string} manifest */
const withoutTemplateTargets = (manifest) =>
  manifest
    .split(TABLE_START)
    .filter((table) => !/^\s*path\s*=\s*["']template\//m.test(table))
    .join('');

/** The new text of each file that changes. @type {(modules: Module[]) => Map<string, string>} */
function editsFor(modules) {
  /** @type {(line: (module: string) => string) => (text: string) => string} */
  const without = (line) => (text) =>
    modules.reduce((rest, module) => rest.replace(new RegExp(`^[ \\t]*${line(module)}.*\\n?`, 'm'), ''), text);
  /** @type {Record<string, (text: string) => string>} */
  const edits = {
    'src/lib.rs': without((module) => `"${module}" *=> *games::${module}::`),
    'src/games/mod.rs': without((module) => `pub mod ${module};`),
    'Cargo.toml': withoutTemplateTargets,
    // `cargo package` keeps the manifest as it was written under this name.
    'Cargo.toml.orig': withoutTemplateTargets,
    'README.md': (text) => text.replace(MARKED_LINES, ''),
  };
  const present = Object.keys(edits).filter(exists);
  const edited = new Map(present.map((path) => [path, edits[path](readText(path))]));
  return new Map([...edited].filter(([path, text]) => text !== readText(path)));
}

/** A Rust file that would stay and uses `module`, if `modules` went. @type {(module: Module, modules: Module[]) => string | undefined} */
function userOf(module, modules) {
  const edits = editsFor(modules);
  const files = ['src', 'tests', 'examples']
    .filter(exists)
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((file) => `${top}/${file}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.rs') && !modules.some((gone) => path.startsWith(`src/games/${gone}/`)));
  return files.find((path) => {
    const code = (edits.get(path) ?? readText(path)).replace(/"(\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g, '');
    // Keeping the shared module does no harm, but a game may well have a `pool` of its own.
    if (module === 'arcade') return /\barcade\b/.test(code);
    const depth = path.replace('/mod.rs', '').split('/').length - 2;
    const games = path.startsWith('src/games/') && depth > 0 ? `(games::|(super::){${depth}})` : 'games::';
    return new RegExp(`\\b${games}(\\{[^;]*)?\\b${module}\\b`).test(code);
  });
}

await main(() => {
  // Once a demo is gone, a game of the forker's may have its name. That starts as one file.
  const isThere = (/** @type {Module} */ name) => exists(`src/games/${name}/mod.rs`);
  const modules = /** @type {Module[]} */ (['pinball', 'pool']).filter(isThere);
  if (isThere('arcade') && !userOf('arcade', [...modules, 'arcade'])) modules.push('arcade');
  for (const module of modules) {
    const user = userOf(module, modules);
    if (user) throw new Error(`${user} uses the ${module} demo. Copy what it needs into your game, then try again.`);
  }

  mkdirSync(join(ROOT, '.removed'), { recursive: true });
  const attic = mkdtempSync(join(ROOT, '.removed', 'demos-'));
  for (const [path, text] of editsFor(modules)) {
    cpSync(join(ROOT, path), join(attic, path));
    writeFileSync(join(ROOT, path), text);
    console.log(`changed  ${path}`);
  }
  for (const path of [...modules.flatMap((module) => PATHS[module]), 'template'].filter(exists)) {
    mkdirSync(dirname(join(attic, path)), { recursive: true });
    renameSync(join(ROOT, path), join(attic, path));
    console.log(`removed  ${path}`);
  }
  console.log(`All of these are kept as they were in ${relative(ROOT, attic)}. Delete it when you like.`);
});
