import assert from 'node:assert/strict';
import { buildGame } from '../../../tests/browser/helpers/build.mjs';
import { inEachBrowser } from '../../../tests/browser/helpers/play.mjs';

const pool = await buildGame('pool');
const AIMING = 'Drag back and let go';
const shows = (texts, ending) => texts.some((text) => text.endsWith(ending));

/** Waits for the balls to stop, and returns what the screen then says. */
async function untilStill(game) {
  for (let second = 0; second < 30; second++) {
    const texts = await game.wait(1);
    if ([AIMING, 'Place the cue ball', ' wins'].some((ending) => shows(texts, ending))) return texts;
  }
  assert.fail('the balls never stop');
}

/** Takes the break by `drag`, and checks that it was heard and that the rack is gone. */
async function checkBreak(game, rackCentre, drag) {
  const spot = await game.toScreen(...rackCentre);
  const around = (picture) => [-8, -4, 0, 4, 8].map((offset) => picture.colorAt(spot[0] + offset, spot[1]));
  const rack = around(await game.screenshot());
  await drag();
  assert.ok(!shows(await game.frames(3), AIMING));
  await untilStill(game);
  assert.notDeepEqual(around(await game.screenshot()), rack);
  assert.ok((await game.sounds()).length > 3);
}

/** Seeds the game, so that every run is the same. */
const before = () => {
  Math.random = () => 0.5;
};

inEachBrowser((test) => {
  test('a break is taken by mouse', async (open) => {
    const game = await open(pool, { before, speakers: true });
    await game.tap(227, 101);
    await checkBreak(game, [290, 137], async () => {
      await game.page.mouse.move(...(await game.toScreen(200, 137)));
      await game.page.mouse.down();
      await game.frames(1);
      await game.page.mouse.move(...(await game.toScreen(100, 137)));
      await game.frames(1);
      await game.page.mouse.up();
    });
  });

  test('a break is taken by touch on an upright phone', async (open) => {
    const game = await open(pool, { before, speakers: true, viewport: { width: 390, height: 844 } });
    await (await game.touch(138, 204)).end();
    await game.frames(2);
    await checkBreak(game, [111, 150], async () => {
      const finger = await game.touch(111, 240);
      await game.frames(1);
      await finger.move(111, 340);
      await game.frames(1);
      await finger.end();
    });
  });

  test('a game against the computer is played to a win', async (open) => {
    const game = await open(pool, { before, viewport: { width: 400, height: 280 } });
    for (let second = 0; second < 1200; second++) {
      await game.press('Space');
      if (shows(await game.wait(1), ' wins')) return;
    }
    assert.fail('nobody wins');
  });
});
