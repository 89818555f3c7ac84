// Times each game's zip in real browsers, for `make bench`: the wait for its first frame, and the
// script time (update and draw) of a frame at its busiest.

import { buildGame } from '../../tests/browser/helpers/build.mjs';
import { findBrowsers, launch } from '../../tools/check/browser.mjs';
import { Game } from '../tests/play.mjs';

const LOADS = 5;
const FRAMES = 300;

/** Each brings a game to a busy moment, and returns a text that shows for as long as that lasts. */
const SCENES = {
  starter: async (game) => {
    for (let shape = 0; shape < 30; shape++) await game.tap(2 + ((shape * 2.7) % 8), 6);
    return 'Reset';
  },
  // The table plays itself, and the ramp's lamp is relabelled in multiball.
  pinball: async (game) => {
    while (!(await game.wait(1)).includes('JACKPOT'));
    return 'JACKPOT';
  },
  // The strongest computer thinks longest.
  pool: async (game) => {
    if ((await game.texts()).includes('Hard')) for (const key of ['ArrowRight', 'ArrowRight']) await game.press(key);
    while (!(await game.wait(0.1)).some((text) => text.endsWith('Thinking...'))) await game.press('Space');
    return 'Thinking...';
  },
};

/** One real frame at a time, so that the browser paints between them as it does in play. */
const timeFrames = (game, sign) =>
  game.evaluate(
    async (sign, most) => {
      const times = [];
      do {
        await new Promise((resolve) => spy.nextPaint(resolve));
        const start = performance.now();
        spy.advance(1, 1000 / 60);
        times.push(performance.now() - start);
      } while (times.length < most && spy.texts.some((text) => text.endsWith(sign)));
      return times;
    },
    sign,
    FRAMES,
  );

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)].toFixed(1);

console.log('| game | browser | first frame, median ms | busy frame, median ms | 95th percentile |');
console.log('| --- | --- | --- | --- | --- |');
for (const [name, reachScene] of Object.entries(SCENES)) {
  const build = await buildGame(name);
  for (const installed of findBrowsers()) {
    const browser = await launch(installed);
    const open = async (realTime) => {
      const game = new Game(await browser.newPage(), realTime);
      await game.open(build, { viewport: { width: 1280, height: 720 } });
      return game;
    };
    const waits = [];
    while (waits.length < LOADS) {
      const game = await open(true);
      waits.push(await game.evaluate(() => spy.firstFrameMs));
      await game.close();
    }
    const [game, times] = [await open(false), []];
    while (times.length < FRAMES) times.push(...(await timeFrames(game, await reachScene(game))));
    const figures = [percentile(waits, 0.5), percentile(times, 0.5), percentile(times, 0.95)];
    console.log(`| ${[name, installed.name, ...figures].join(' | ')} |`);
    await game.close();
    await browser.close();
  }
}
