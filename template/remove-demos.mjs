// Takes out the demo games and all that only the template needs, this tool included.
// Nothing is deleted: every file that goes or changes is first put under .removed/.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { main } from '../tools/lib/cli.mjs';
import { ROOT, readText } from '../tools/lib/project.mjs';
import { gamesIn, modulesIn } from '../tools/lib/rust.mjs';
import { getStaticTOMLValue, parseTOML } from '../tools/node_modules/toml-eslint-parser/lib/index.mjs';

/** What goes with each module of src/games/. */
const PATHS = {
  pinball: ['src/games/pinball', 'tools/build/settings/pinball.json'],
  pool: ['src/games/pool', 'tools/build/settings/pool.json'],
  arcade: ['src/games/arcade'],
};
/** @typedef {keyof typeof PATHS} Module */

const MARKED_LINES = /^<!-- template -->\n.*?^<!-- \/template -->\n/gms;

/** @param {string} path */
const exists = (path) => existsSync(join(ROOT, path));

/**
 * Takes parts out of a text, and with each any line that it leaves empty.
 * @type {(text: string, parts: {from: number, to: number}[]) => string}
 */
const cut = (text, parts) =>
  parts.reduceRight((rest, { from, to }) => {
    const [before, after] = [rest.slice(0, from), rest.slice(to).replace(/^[ \t]+/, '')];
    const isAlone = /(^|\n)[ \t]*$/.test(before) && /^(\n|$)/.test(after);
    return isAlone ? before.replace(/[ \t]*$/, '') + after.slice(1) : before + after;
  }, text);

/** @param {string} manifest */
function withoutTemplateTargets(manifest) {
  const [{ body }] = parseTOML(manifest.replace(/^\ufeff/, ' ')).body;
  const isTemplatePath = (/** @type {Parameters<typeof getStaticTOMLValue>[0]} */ entry) =>
    /^(\.\/)?template\//.test(Object(getStaticTOMLValue(entry)).path);
  const tables = body.filter((table) => table.type === 'TOMLTable' && table.body.some(isTemplatePath));
  // The comments just above a table are its own, and so is the empty line above those.
  const startOf = (/** @type {number} */ heading) =>
    manifest.slice(0, heading).search(/(?<=\n)\n?([ \t]*#.*\n)*[ \t]*$/);
  return cut(
    manifest,
    tables.map(({ range: [from, to] }) => ({ from: startOf(from), to })),
  );
}

/** The new text of each file that changes. @type {(modules: Module[]) => Map<string, string>} */
function editsFor(modules) {
  const isGoing = (/** @type {{name: string}} */ { name }) => modules.some((module) => module === name);
  const isDemo = (/** @type {{name: string, type: string}} */ game) =>
    isGoing(game) && game.type.startsWith(`games::${game.name}::`);
  /** @type {Record<string, (text: string) => string>} */
  const edits = {
    'src/lib.rs': (text) => cut(text, gamesIn(text).filter(isDemo)),
    'src/games/mod.rs': (text) => cut(text, modulesIn(text).filter(isGoing)),
    'Cargo.toml': withoutTemplateTargets,
    // `cargo package` keeps the manifest as it was written under this name.
    'Cargo.toml.orig': withoutTemplateTargets,
  };
  const docs = exists('docs') ? readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md')) : [];
  for (const page of ['README.md', 'CHANGELOG.md', ...docs.map((file) => `docs/${file}`)]) {
    edits[page] = (text) => text.replace(MARKED_LINES, '');
  }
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
