// Copies the starter into a new game, gives it a test, and makes it the one that `make` ships.
//   node tools/new.mjs <name>
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { main } from './lib/cli.mjs';
import { listGames, ROOT, readText } from './lib/project.mjs';
import { startOfGames } from './lib/rust.mjs';

const KEYWORDS = `abstract as async await become box break const continue crate do dyn else enum extern false final fn
  for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true
  try type typeof unsafe unsized use virtual where while yield`.split(/\s+/);
/** Names that mean something else to Cargo, to this crate or to Windows. */
const RESERVED = /^(main|lib|core|std|alloc|bonk13|games|con|prn|aux|nul|com\d|lpt\d)$/;
const MAX_NAME_LENGTH = 40;
const TESTS = 'tests/games/main.rs';

/** @type {(name: string, module: string) => string | undefined} */
function faultOf(name, module) {
  if (!/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/.test(name) || name.length > MAX_NAME_LENGTH) {
    return `must be up to ${MAX_NAME_LENGTH} lower-case letters and digits, starting with a letter, with - between words`;
  }
  if (KEYWORDS.includes(module)) return 'is a Rust keyword';
  if (RESERVED.test(module)) return 'is reserved';
  const places = ['src', 'tests'].flatMap((top) => [`${top}/games/${module}.rs`, `${top}/games/${module}`]);
  const taken = places.find((path) => existsSync(join(ROOT, path)));
  if (taken || listGames().includes(name)) return `is taken by ${taken ?? 'a game in src/lib.rs'}`;
}

/** Whether a type of this name would hide one that the engine or the starter uses. @param {string} type */
function isInUse(type) {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
  const shared = files.filter((file) => file.endsWith('.rs') && !/^games.(?!starter)/.test(file));
  const code = shared.map((file) => readText(`src/${file}`).replace(/\/\/.*/g, ''));
  return code.some((text) => text.split(/\W+/).includes(type));
}

/** A file's text with each `[pattern, replacement]` made. @type {(path: string, ...changes: [RegExp, string][]) => string} */
function edited(path, ...changes) {
  return changes.reduce((text, [pattern, replacement]) => {
    if (!pattern.test(text)) throw new Error(`${path} has nothing like ${pattern}. Put that back, then try again.`);
    return text.replace(pattern, replacement);
  }, readText(path));
}

/** Sorts `mod` lines and rewraps, if rustfmt is at hand. @param {string} source */
const formatted = (source) =>
  spawnSync('rustfmt', ['--edition=2024'], { cwd: ROOT, input: source, encoding: 'utf8' }).stdout || source;

/** @type {(module: string, type: string) => string} */
const smokeTest = (module, type) => `use bonk13::games::${module}::${type};
use bonk13::prelude::*;

#[test]
fn a_tap_leads_to_a_sound() {
    let mut player = Player::<${type}>::new(1);
    player.tap(${type}::SIZE / 2.0);
    player.wait(5.0);
    assert!(player.sounds_heard() > 0);
}
`;

await main((name) => {
  if (!name) throw new Error('the game needs a name. Run `make new NAME=my-game`.');
  const module = name.replaceAll('-', '_');
  const fault = faultOf(name, module);
  if (fault) throw new Error(`the name '${name}' ${fault}. Choose another, as in \`make new NAME=my-game\`.`);

  const words = module.split('_').map((word) => word[0].toUpperCase() + word.slice(1));
  const title = words.join(' ');
  const type = words.join('') + (isInUse(words.join('')) ? 'Game' : '');

  const tests = existsSync(join(ROOT, TESTS)) ? readText(TESTS) : '';
  const list = readText('src/lib.rs');
  const start = startOfGames(list);
  // Everything is worked out before anything is written, so a failure changes nothing.
  const files = {
    [`src/games/${module}.rs`]: edited(
      'src/games/starter.rs',
      [/\bStarter\b/g, type],
      [/^(\/\/!.*\n)*/, `//! ${title}.\n`],
      [/(const TITLE: .*= )".*"/, `$1"${title}"`],
      [/(const STORAGE_PREFIX: .*= )".*"/, `$1"${name}."`],
    ),
    [`tests/games/${module}.rs`]: smokeTest(module, type),
    'src/games/mod.rs': edited('src/games/mod.rs', [/\s*$/, `\npub mod ${module};\n`]),
    [TESTS]: tests.replace(/^(?=mod )|$(?!.)/ms, `mod ${module};\n`),
    'src/lib.rs': `${list.slice(0, start)}\n    "${name}" => games::${module}::${type},${list.slice(start)}`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), formatted(text));
  }
  console.log(`${title} is in src/games/${module}.rs, with a test in tests/games/${module}.rs.`);
  console.log('`make dev` plays it as you edit, and `make` ships it.');
});
