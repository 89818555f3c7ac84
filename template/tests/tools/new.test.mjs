// `make new` and `make remove-demos`. fork.mjs proves that what they leave builds and passes.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fails, Scratch, sourceFiles, succeeds } from '../../../tests/browser/helpers/build.mjs';

const snapshot = (folder) =>
  new Map(sourceFiles(folder).map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file), 'latin1')]));

/** The links in a copy's Markdown that lead to no file. */
function deadLinks(scratch) {
  const pages = sourceFiles(scratch.folder).filter((file) => file.endsWith('.md'));
  return pages.flatMap((page) => {
    const links = [...scratch.read(page).matchAll(/(?:\]\(|src="|href=")(?!https?:)([^)"#]+)/g)];
    return links.filter(([, link]) => !scratch.has(join(dirname(page), link))).map(([, link]) => `${page}: ${link}`);
  });
}

test('a new game is listed first, with its own title, storage prefix and test', () => {
  const scratch = new Scratch();
  succeeds(scratch.make('new', 'NAME=mini-golf-2'));
  assert.match(scratch.read('src/lib.rs'), /ship! \{\n +"mini-golf-2" => games::mini_golf_2::MiniGolf2,/);
  assert.match(
    scratch.read('src/games/mini_golf_2.rs'),
    /TITLE: &str = "Mini Golf 2".*PREFIX: &str = "mini-golf-2\."/s,
  );
  assert.match(scratch.read('tests/games/main.rs'), /^mod mini_golf_2;/m);
});

test("names that are also the engine's or Rust's give games that compile and pass their tests", () => {
  const scratch = new Scratch();
  const names = ['game', 'world', 'option', 'player', 'test', 'a-very-long-name-that-makes-lines-wrap'];
  for (const name of names) succeeds(scratch.make('new', `NAME=${name}`));
  succeeds(scratch.run('rustfmt', ['--check', '--edition=2024', 'src/games/mod.rs', 'tests/games/main.rs']));
  const output = succeeds(scratch.run('cargo', ['test', '--test', 'games', 'a_tap_leads_to_a_sound']));
  assert.match(output, new RegExp(` ${names.length} passed`));
  assert.doesNotMatch(output, /warning/);
});

test('a name that cannot be used is refused, and nothing changes', () => {
  const scratch = new Scratch();
  succeeds(scratch.make('new', 'NAME=my-game'));
  scratch.write('src/games/draft.rs', 'not listed yet');
  const before = snapshot(scratch.folder);
  const refusals = [
    [/needs a name/, ''],
    [/is taken/, 'starter', 'my-game', 'my_game', 'draft'],
    [/Rust keyword/, 'loop', 'self', 'gen', 'mod'],
    [/is reserved/, 'main', 'core', 'nul'],
    [/lower-case letters/, 'My Game', '13k', '../up', 'café', 'a--b', 'a-', 'x'.repeat(41)],
  ];
  for (const [reason, ...names] of refusals)
    for (const name of names) fails(scratch.make('new', `NAME=${name}`), reason);
  assert.deepEqual(snapshot(scratch.folder), before);
});

test('remove-demos leaves no trace of the demos, keeps a copy of all it touches, and spares your game', () => {
  const scratch = new Scratch();
  assert.deepEqual(deadLinks(scratch), []);
  succeeds(scratch.make('new', 'NAME=pool-party'));
  scratch.write('src/games/pinball/idea.txt', 'never committed');
  scratch.edit('docs/tools.md', /$/, '![](mine.png)\n<!-- demos -->\n![](a-template-shot.png)\n<!-- /demos -->\n');
  for (const picture of ['mine', 'unlinked', 'a-template-shot']) scratch.write(`docs/${picture}.png`, picture);
  const before = snapshot(scratch.folder);
  succeeds(scratch.make('remove-demos'));

  const after = snapshot(scratch.folder);
  const kept = snapshot(scratch.path(join('.removed', readdirSync(scratch.path('.removed'))[0])));
  assert.deepEqual(new Map([...after, ...kept]), before);
  const spared = /pool_party|starter|tests\/physics|mine\.png|unlinked/;
  assert.deepEqual(
    [...kept.keys()].filter((file) => spared.test(file)),
    [],
  );
  assert.deepEqual(
    [...after.keys()].filter((file) => /pinball|pool(?!_party)|arcade|bench|template/.test(file)),
    [],
  );
  for (const file of ['README.md', 'Makefile', 'Cargo.toml', '.ci/run', 'src/lib.rs', 'tests/games/main.rs']) {
    assert.doesNotMatch(after.get(file), /pinball|bench|demos|tests\/template/i, file);
  }
  assert.deepEqual(deadLinks(scratch), []);
});

test('remove-demos keeps what your game borrows, or else stops before it changes anything', () => {
  const scratch = new Scratch();
  scratch.write('src/games/mine.rs', 'use super::pinball::Pinball;');
  const before = snapshot(scratch.folder);
  fails(scratch.make('remove-demos'), /mine\.rs uses the pinball demo/);
  assert.deepEqual(snapshot(scratch.folder), before);

  scratch.write('src/games/mine.rs', 'use crate::games::arcade::*;');
  succeeds(scratch.make('remove-demos'));
  assert.ok(scratch.has('src/games/arcade') && !scratch.has('src/games/pinball'));
  assert.match(scratch.read('src/games/mod.rs'), /mod arcade;/);
});
