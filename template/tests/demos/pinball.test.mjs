import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../play.mjs';

const pinball = await buildGame('pinball');
// Half a phone's size draws faster, and lays out the same.
const PHONE = { before: 'Math.random = () => 0.5', viewport: { width: 188, height: 332 } };
// Places in the upright layout.
const PAUSE = [349, 25];
const LAUNCH = [176, 470];
const PLAY = LAUNCH;
const onTable = (x, y) => [176 + 1.68 * x, 66 + 1.68 * y];

/** Whether each flipper is raised, by its bright blade. */
async function raised(game) {
  await game.frames(8);
  const picture = await game.screenshot();
  const blades = await Promise.all([-29, 29].map((x) => game.toScreen(...onTable(x, 308))));
  return blades.map((blade) => picture.colorAt(...blade) >> 16 > 0xf0);
}

inEachBrowser((test) => {
  test('a game is played by keys, and its score survives a reload', async (open) => {
    const game = await open(pinball, { ...PHONE, speakers: true });
    let texts = await game.press('Space');
    assert.ok(texts.includes('BALL 1'));
    await game.key('ArrowLeft', true);
    assert.deepEqual(await raised(game), [true, false]);
    await game.key('ArrowLeft', false);

    for (let turn = 0; !texts.includes('GAME OVER'); turn++) {
      assert.ok(turn < 400, 'the game does not end');
      if (texts.includes('Hold to launch')) {
        await game.key('Space', true);
        await game.wait(0.1);
        await game.key('Space', false);
      }
      texts = await game.wait(2);
    }
    const score = texts[texts.indexOf('YOUR BEST!') - 1];
    assert.match(score, /^[1-9][\d,]*0$/);
    assert.ok((await game.sounds()).length > 10);
    await game.reload();
    assert.ok((await game.press('Space')).includes(`BEST ${score}`));
  });

  test('fingers start a game, flip on both sides at once, launch and pause', async (open) => {
    const game = await open(pinball, PHONE);
    const tap = async (place) => {
      await (await game.touch(...place)).end();
      return game.frames(3);
    };
    await tap(PLAY);
    assert.ok((await game.wait(0.7)).includes('Hold to launch'));
    const thumbs = [await game.touch(40, 600), await game.touch(340, 600)];
    assert.deepEqual(await raised(game), [true, true]);
    const finger = await game.touch(...LAUNCH);
    await game.wait(0.9);
    await finger.end();
    assert.ok(!(await game.wait(0.5)).includes('Hold to launch'));
    for (const thumb of thumbs) await thumb.end();
    assert.ok((await tap(PAUSE)).includes('Up or swipe: nudge'));
  });

  test('a best score and a mute that were stored as decimal text are read', async (open) => {
    const before = () => {
      localStorage.setItem('bonk13.pinball.best', '123450');
      localStorage.setItem('bonk13.pinball.muted', '1');
    };
    const game = await open(pinball, { ...PHONE, before });
    assert.ok((await game.press('Space')).includes('BEST 123,450'));
    assert.ok((await game.press('Escape')).includes('Unmute'));
  });

  test('lamps flash and a nudge shakes the table, unless the player prefers reduced motion', async (open) => {
    for (const isReduced of [false, true]) {
      const game = await open(pinball, { ...PHONE, before: `matchMedia = () => ({ matches: ${isReduced} })` });
      await game.press('Space');
      await game.wait(0.7);
      await game.press('Space');
      await game.wait(2);
      // Rows across the cabinet's left wall and the flashing arrow, which the ball is far from.
      const places = [await game.toScreen(...onTable(-93, 280)), await game.toScreen(...onTable(-3, 182))];
      const rows = async () => {
        const picture = await game.screenshot();
        return places.map(([x, y]) => [-4, -2, 0, 2, 4].map((offset) => picture.colorAt(x + offset, y)).join());
      };
      const still = await rows();
      await game.press('ArrowUp');
      const shown = [await rows()];
      await game.frames(1);
      shown.push(await rows());
      const stays = still.map((row, place) => shown.every((each) => each[place] === row));
      assert.deepEqual(stays, [isReduced, isReduced]);
    }
  });
});
