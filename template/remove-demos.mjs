// Takes out the demo games and all that only the template needs, this tool included.
// Nothing is deleted: every file that goes or changes is first put under .removed/.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { main } from '../tools/lib/cli.mjs';
import { ROOT, readText } from '../tools/lib/project.mjs';

const DEMOS = ['pinball', 'pool'];
/** What the demos share. It stays if another game has come to use it. */
const SHARED = 'arcade';
const TEMPLATE_ONLY = ['template/tests/tools', 'template/bench', 'template/remove-demos.mjs'];
/** Files and folders of these folders go if they are named after a demo or a topic. */
const SEARCHED = ['src/games', 'tests/games', 'tests/browser', 'docs', 'tools/build/settings'];
const TOPICS = ['benchmark', 'determinism'];

const MODULE_LISTS = ['src/lib.rs', 'src/games/mod.rs', 'tests/games/main.rs'];
const MARKED = ['README.md', 'Makefile', 'Cargo.toml', '.gitignore', '.ci/run'];
const MARKED_LINES = /^(<!--|#) demos( -->)?\n.*?^(<!--|#) \/demos( -->)?(\n|$(?!.))/gms;
const MARKED_WORDS = /<!-- demos -->.*?<!-- \/demos -->/gs;

/** @param {string} path */
const exists = (path) => existsSync(join(ROOT, path));

/** @param {string} folder */
const list = (folder, recursive = false) =>
  (exists(folder) ? readdirSync(join(ROOT, folder), { recursive, encoding: 'utf8' }) : []).map(
    (name) => `${folder}/${name.replaceAll('\\', '/')}`,
  );

/** @param {string[]} names */
function namedAfter(names) {
  const pattern = new RegExp(`/(${names.join('|')})(-cover|-thumbnail)?(\\.[\\w.]+)?$`);
  return SEARCHED.flatMap((folder) => list(folder)).filter((path) => pattern.test(path));
}

/** The source file of a game that stays, if one uses `module`. @param {string} module */
function userOf(module) {
  const gone = [...namedAfter([...DEMOS, SHARED]), ...MODULE_LISTS];
  const staying = list('src/games', true).filter((path) => !gone.some((top) => `${path}/`.startsWith(`${top}/`)));
  const use = new RegExp(`\\b(games|super)::(\\{[^;]*)?\\b${module}\\b`);
  return staying.find((path) => path.endsWith('.rs') && use.test(readText(path)));
}

/** @type {(path: string, modules: string[]) => string} */
function withoutDemos(path, modules) {
  const text = readText(path);
  if (!path.endsWith('.rs')) return text.replace(MARKED_LINES, '').replace(MARKED_WORDS, '');
  const names = `(${modules.join('|')})`;
  return text.replace(new RegExp(`^(///.*\\n|#\\[.*\\n)*((pub\\S* )?mod ${names};| *"${names}" =>).*\\n`, 'gm'), '');
}

/**
 * The pictures that a page showed, and that none will show.
 * @type {(going: string[], edits: string[][]) => string[]}
 */
function orphanedPictures(going, edits) {
  const pages = ['README.md', ...list('docs')].filter((path) => path.endsWith('.md') && exists(path));
  const [before, after] = [pages.map(readText).join(), edits.map(([, text]) => text).join()];
  const pictures = list('docs', true).filter((path) => /\.(png|gif|jpg|webp|svg)$/.test(path) && !going.includes(path));
  return pictures.filter((path) => before.includes(basename(path)) && !after.includes(basename(path)));
}

await main(() => {
  for (const demo of DEMOS) {
    const user = userOf(demo);
    if (user) throw new Error(`${user} uses the ${demo} demo. Copy what it needs into your game, then try again.`);
  }
  const modules = [...DEMOS, ...TOPICS, ...(userOf(SHARED) ? [] : [SHARED])];
  const going = [...namedAfter(modules), ...TEMPLATE_ONLY.filter(exists)];
  const pages = list('docs').filter((path) => path.endsWith('.md') && !going.includes(path));
  const changing = [...MODULE_LISTS, ...MARKED, ...pages].filter(exists);
  const edits = changing.map((path) => [path, withoutDemos(path, modules)]);
  going.push(...orphanedPictures(going, edits));

  mkdirSync(join(ROOT, '.removed'), { recursive: true });
  const attic = mkdtempSync(join(ROOT, '.removed', 'demos-'));
  for (const [path, text] of edits.filter(([path, text]) => text !== readText(path))) {
    cpSync(join(ROOT, path), join(attic, path));
    writeFileSync(join(ROOT, path), text);
    console.log(`changed  ${path}`);
  }
  for (const path of going) {
    mkdirSync(dirname(join(attic, path)), { recursive: true });
    renameSync(join(ROOT, path), join(attic, path));
    console.log(`removed  ${path}`);
  }
  console.log(`All of these are kept as they were in ${relative(ROOT, attic)}. Delete it when you like.`);
});
