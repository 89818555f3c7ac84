// `make new`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { fails, Scratch, snapshot, UNOPTIMISED } from '../scratch.mjs';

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
  const output = succeeds(scratch.run('cargo', ['test', '--test', 'games', 'a_tap_leads_to_a_sound'], UNOPTIMISED));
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
