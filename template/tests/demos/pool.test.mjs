import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../play.mjs';

const pool = await buildGame('pool');
const PHONE = { width: 390, height: 664 };

/** The title's buttons and the top of the power gauge, in the game's units. */
const WIDE = { hard: [394, 343], twoPlayers: [483, 343] };
const UPRIGHT = { twoPlayers: [328, 463], gauge: [358, 240] };

/** Seeds the game, so that every run is the same. */
const before = () => {
  Math.random = () => 0.5;
};

/** Only the turn of the break says this, until somebody fouls. */
const isBreakToPlay = (texts) => texts.includes('Drag to place');

async function pullMouse(game) {
  await game.page.mouse.move(...(await game.toScreen(400, 258)));
  await game.page.mouse.down();
  await game.frames(2);
  await game.page.mouse.move(...(await game.toScreen(200, 258)));
  assert.ok((await game.frames(2)).includes('to cancel'));
}

async function pullGauge(game) {
  const [x, y] = UPRIGHT.gauge;
  const finger = await game.touch(x, y);
  await game.frames(2);
  await finger.move(x, y + 200);
  // A browser hands over a finger's move with its next real frame.
  await game.until(() => spy.advance(1, 1000 / 60).includes('to cancel'));
  return finger;
}

inEachBrowser((test) => {
  test('a right click cancels a pull of the mouse, and the next pull breaks aloud', async (open) => {
    const game = await open(pool, { before, speakers: true });
    await game.tap(...WIDE.twoPlayers);
    await pullMouse(game);
    await game.page.mouse.down({ button: 'right' });
    await game.frames(2);
    await game.page.mouse.up({ button: 'right' });
    await game.page.mouse.up();
    assert.ok(isBreakToPlay(await game.frames(2)));

    await pullMouse(game);
    await game.page.mouse.up();
    assert.ok(!isBreakToPlay(await game.wait(1)));
    assert.ok((await game.sounds()).length > 3);
  });

  test('a finger breaks by the gauge, but not when the phone is turned under it', async (open) => {
    const game = await open(pool, { before, viewport: PHONE });
    await (await game.touch(...UPRIGHT.twoPlayers)).end();
    await game.frames(2);
    const finger = await pullGauge(game);
    await game.page.setViewport({ width: 844, height: 340 });
    await game.until(() => !spy.advance(1, 1000 / 60).includes('to cancel'));
    await finger.end();
    assert.ok(isBreakToPlay(await game.frames(2)));

    await game.page.setViewport(PHONE);
    await game.evaluate(() => new Promise((resolve) => spy.nextPaint(resolve)));
    await game.frames(2);
    await (await pullGauge(game)).end();
    assert.ok(!isBreakToPlay(await game.frames(2)));
  });

  test('a mute that an earlier release stored still holds, through a rack against the computer', async (open) => {
    const game = await open(pool, { before, speakers: true, viewport: { width: 350, height: 212 } });
    await game.evaluate(() => localStorage.setItem('bonk13.pool.muted', '1'));
    await game.reload();
    await game.tap(...WIDE.hard);
    assert.ok((await game.press('Escape')).includes('Unmute'));
    for (let second = 0; !(await game.wait(1)).includes('the rack'); second++) {
      assert.ok(second < 600, 'nobody wins');
      await game.press('Space');
    }
    assert.deepEqual(await game.sounds(), []);
  });
});
