import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../play.mjs';

const pool = await buildGame('pool');
const PHONE = { width: 390, height: 664 };

/** Places on the screen, in the game's units. With the seed below, the cue ball lies on the table's middle line. */
const WIDE = { hard: [394, 299], twoPlayers: [483, 299], cue: [180, 258], pulled: [40, 258], overshot: [240, 258] };
const UPRIGHT = { twoPlayers: [328, 419], knob: [358, 300], pulled: [358, 480] };

/** Seeds the game, so that every run is the same. */
const before = () => {
  Math.random = () => 0.5;
};

/** This goes with the first shot. */
const isBreakToPlay = (texts) => texts.includes('Let go to shoot');

async function pullCue(game) {
  await game.wait(0.5);
  await game.page.mouse.move(...(await game.toScreen(...WIDE.cue)));
  await game.page.mouse.down();
  await game.frames(2);
  await game.page.mouse.move(...(await game.toScreen(...WIDE.pulled)));
  assert.ok((await game.frames(2)).includes('or slide back'));
}

async function pullKnob(game) {
  await game.wait(0.5);
  const finger = await game.touch(...UPRIGHT.knob);
  await game.frames(2);
  await finger.move(...UPRIGHT.pulled);
  // A browser hands over a finger's move with its next real frame.
  await game.until(() => spy.advance(1, 1000 / 60).includes('or slide back'));
  return finger;
}

inEachBrowser((test) => {
  test('sliding back cancels a pull, the next pull breaks aloud, and a reload keeps the match', async (open) => {
    const game = await open(pool, { before, speakers: true });
    await game.tap(...WIDE.twoPlayers);
    await pullCue(game);
    await game.page.mouse.move(...(await game.toScreen(...WIDE.overshot)));
    await game.frames(2);
    await game.page.mouse.up();
    assert.ok(isBreakToPlay(await game.frames(2)));

    await pullCue(game);
    await game.page.mouse.up();
    assert.ok(!isBreakToPlay(await game.wait(1)));
    assert.ok((await game.sounds()).length > 3);

    await game.reload();
    assert.ok((await game.texts()).includes('Player 2'));
  });

  test('with no storage, a finger breaks by the gauge, but not if the phone turns under it', async (open) => {
    const blocked = `(${before})(); Object.defineProperty(window, 'localStorage', { get() { throw Error(); } });`;
    const game = await open(pool, { before: blocked, viewport: PHONE });
    await (await game.touch(...UPRIGHT.twoPlayers)).end();
    const finger = await pullKnob(game);
    await game.page.setViewport({ width: 844, height: 340 });
    await game.until(() => spy.advance(1, 1000 / 60).includes('PAUSED'));
    await finger.end();

    await game.page.setViewport(PHONE);
    await game.evaluate(() => new Promise((resolve) => spy.nextPaint(resolve)));
    await game.frames(2);
    assert.ok((await game.press('Escape')).includes('Space: shoot'));
    await (await pullKnob(game)).end();
    assert.ok(!isBreakToPlay(await game.frames(2)));
  });

  test('a mute that an earlier release stored still holds, and a lost rack has its own slow jingle', async (open) => {
    const game = await open(pool, { before, speakers: true, viewport: { width: 350, height: 212 } });
    await game.evaluate(() => localStorage.setItem('bonk13.pool.muted', '1'));
    await game.reload();
    await game.tap(...WIDE.hard);
    assert.ok((await game.press('Escape')).includes('Unmute'));
    for (let second = 0; !(await game.wait(1)).includes('Computer won'); second++) {
      assert.ok(second < 600, 'the computer does not win');
      await game.press('Space');
      if (second !== 15) continue;
      assert.deepEqual(await game.sounds(), []);
      await game.press('KeyM');
    }
    const beats = (await game.sounds()).slice(-4).map(({ at }) => at.toFixed(1));
    assert.deepEqual(beats, ['0.0', '0.3', '0.6', '0.9']);
  });
});
