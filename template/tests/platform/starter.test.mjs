import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../play.mjs';

const starter = await buildGame('starter');

inEachBrowser((test) => {
  test('clicks and touches drop shapes, which knock on the shelf, lie there and can be reset', async (open) => {
    const game = await open(starter, { speakers: true });
    const empty = await game.screenshot();
    assert.ok((await game.tap(3, 10)).includes('1'));
    await (await game.touch(9, 10)).end();
    assert.ok((await game.frames(2)).includes('2'));

    await game.wait(2);
    assert.ok((await game.sounds()).length >= 2);
    const shelfLevel = (await game.toScreen(0, 13.4))[1];
    const row = (picture) => Array.from({ length: picture.width }, (_, x) => picture.colorAt(x, shelfLevel));
    assert.notDeepEqual(row(await game.screenshot()), row(empty));

    assert.ok((await game.tap(6, 15)).includes('0'));
    assert.deepEqual(row(await game.screenshot()), row(empty));
  });
});
