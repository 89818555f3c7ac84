import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../../../tests/browser/helpers/play.mjs';

const pinball = await buildGame('pinball');
const LAUNCH = 'Hold and let go to launch';
const SEEDED = 'Math.random = () => 0.5';
const after = (texts, label) => texts[texts.indexOf(label) + 1];
const scoreIn = (texts) => texts[texts.indexOf('BALL') - 1];

/** Launches each ball by `launch` and lets it drain, and returns the last frame's texts. */
async function playOut(game, launch) {
  for (let turn = 0; turn < 400; turn++) {
    const texts = await game.wait(2);
    if (texts.includes('NEW BEST!')) return texts;
    if (texts.includes(LAUNCH)) await launch();
  }
  assert.fail('the game does not end');
}

/** Whether each flipper is raised, by its white tip. */
async function raised(game) {
  await game.frames(8);
  const picture = await game.screenshot();
  const tips = await Promise.all([-14, 14].map((x) => game.toScreen(98 + x, 64 + 341)));
  return tips.map((tip) => picture.colorAt(...tip) === 0xffffff);
}

inEachBrowser((test) => {
  test('a game is played by keys, and its score survives a reload', async (open) => {
    const game = await open(pinball, { before: SEEDED, speakers: true, viewport: { width: 320, height: 600 } });
    assert.ok((await game.press('Space')).includes('1/3'));
    await game.key('ArrowLeft', true);
    assert.deepEqual(await raised(game), [true, false]);
    await game.key('ArrowLeft', false);

    const last = await playOut(game, async () => {
      await game.key('Space', true);
      await game.wait(0.4);
      await game.key('Space', false);
    });
    assert.ok(scoreIn(last) > 0 && (await game.sounds()).length > 10);
    await game.reload();
    assert.equal(after(await game.texts(), 'BEST'), scoreIn(last));
  });

  test('a game is played by touch, with a thumb on each side at once', async (open) => {
    const game = await open(pinball, { before: SEEDED, viewport: { width: 320, height: 600 } });
    await (await game.touch(105, 300)).end();
    assert.ok((await game.wait(1)).includes(LAUNCH));
    const thumbs = [await game.touch(30, 430), await game.touch(180, 430)];
    assert.deepEqual(await raised(game), [true, true]);
    for (const thumb of thumbs) await thumb.end();

    const last = await playOut(game, async () => {
      const thumb = await game.touch(180, 430);
      await game.wait(0.4);
      await thumb.end();
    });
    assert.ok(scoreIn(last) > 0);
  });

  test('a best score and a mute that were stored as decimal text are read', async (open) => {
    const before = () => {
      localStorage.setItem('bonk13.pinball.best', '123450');
      localStorage.setItem('bonk13.pinball.muted', '1');
    };
    const texts = await (await open(pinball, { before })).texts();
    assert.deepEqual([after(texts, 'BEST'), after(texts, 'PAUSE')], ['123450', 'UNMUTE']);
  });

  test('a nudge shakes the table, unless the player prefers reduced motion', async (open) => {
    for (const isReduced of [false, true]) {
      const game = await open(pinball, { before: `matchMedia = () => ({ matches: ${isReduced} })` });
      await game.press('Space');
      const [x, y] = await game.toScreen(6, 64 + 280);
      const wall = async () => {
        const picture = await game.screenshot();
        return [-4, -2, 0, 2, 4].map((offset) => picture.colorAt(x + offset, y)).join();
      };
      const still = await wall();
      await game.press('ArrowUp');
      const shown = [await wall()];
      await game.frames(1);
      shown.push(await wall());
      assert.equal(
        shown.every((each) => each === still),
        isReduced,
      );
    }
  });
});
