// `make examples` builds both within their limits, and they play from their zips.
// caves.rs and slings.rs play them natively.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { readBuild, run, succeeds, temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../play.mjs';

const out = temporaryFolder();
succeeds(run('make', ['examples', 'PACK=smallest', `OUT=${out}`]));
const caveDash = await readBuild(join(out, 'cave_dash.zip'));
const sling = await readBuild(join(out, 'sling.zip'));

test('Cave Dash zips to at most 12,350 bytes', () => assert.ok(caveDash.bytes <= 12350, `it is ${caveDash.bytes}`));

inEachBrowser((test) => {
  test('Cave Dash runs to its first coins, with music', async (open) => {
    const game = await open(caveDash, { speakers: true });
    assert.ok((await game.texts()).includes('CAVE DASH'));
    await game.press('Space');
    await game.key('ArrowRight', true);
    assert.equal((await game.wait(1.5))[0], 'Cave 1   Coins 2   Lives 3');
    await game.key('ArrowRight', false);
    const waves = new Set((await game.sounds()).map((sound) => sound.wave));
    assert.ok(['triangle', 'square', 'sine'].every((wave) => waves.has(wave)));
  });

  test('Dusk Sling shows its sky and its bird, and one shot clears its first hill', async (open) => {
    const game = await open(sling, { viewport: { width: 1280, height: 720 } });
    await game.wait(0.5);
    const title = await game.screenshot();
    assert.deepEqual([title.colorAt(20, 410), title.colorAt(160, 474)], [0xe9707a, 0xf0506e]);
    for (const place of [
      [20, 20],
      [10.5, 8.5],
    ]) {
      await game.tap(...place);
      await game.wait(0.6);
    }
    const finger = await game.touch(5, 15);
    await game.frames(2);
    await finger.move(2.1, 15.6);
    await game.frames(2);
    await finger.end();
    assert.ok((await game.wait(5)).includes('Cleared!'));
  });
});
