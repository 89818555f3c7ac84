// A game written against a release still builds, and plays from its zip. caves.rs plays it natively.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildSource } from '../scratch.mjs';

const source = (name) => readText(`template/tests/released/${name}.rs`);
const withEveryCall = (scratch) => {
  scratch.write('src/games/calls.rs', source('calls'));
  scratch.edit('src/games/mod.rs', /$/, 'mod calls;\n');
};
const released = await buildSource('cave_dash', source('cave_dash'), withEveryCall);
const rewritten = await buildSource('cave_dash', source('cave_dash_short'));

test('cave_dash.rs is as it was written', () => {
  assert.equal(createHash('sha256').update(source('cave_dash')).digest('hex').slice(0, 16), '9a027457031ad715');
});

test('with the newer calls it is 80 lines shorter, and no larger', (context) => {
  const [long, short] = ['cave_dash', 'cave_dash_short'].map((name) => source(name).trimEnd().split('\n').length);
  context.diagnostic(`released: ${long} lines, ${released.bytes} bytes; rewritten: ${short}, ${rewritten.bytes}`);
  assert.ok(long - short >= 80 && rewritten.bytes <= released.bytes);
});

inEachBrowser((test) => {
  for (const [name, build] of Object.entries({ released, rewritten })) {
    test(`Cave Dash, ${name}, runs to its first coins, with music`, async (open) => {
      const game = await open(build, { speakers: true });
      assert.ok((await game.texts()).includes('CAVE DASH'));
      await game.press('Space');
      await game.key('ArrowRight', true);
      assert.equal((await game.wait(1.5))[0], 'Cave 1   Coins 2   Lives 3');
      await game.key('ArrowRight', false);
      const waves = new Set((await game.sounds()).map((sound) => sound.wave));
      assert.ok(['triangle', 'square', 'sine'].every((wave) => waves.has(wave)));
    });
  }
});
