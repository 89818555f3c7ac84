// Times each game's zip in real browsers, for `make bench`: the wait for its first frame, by how many bytes it has
// to spare, and the script time (update and draw) of a frame at its busiest.

import { join } from 'node:path';
import { readBuild, run, succeeds, temporaryFolder } from '../../tests/browser/helpers/build.mjs';
import { findBrowsers, launch } from '../../tools/check/browser.mjs';
import { Game } from '../tests/play.mjs';

const LOADS = 7;
const FRAMES = 300;

/** Each brings a game to a busy moment, and returns a text that shows for as long as that lasts. */
const SCENES = {
  starter: async (game) => {
    for (let shape = 0; shape < 30; shape++) await game.tap(2 + ((shape * 2.7) % 8), 6);
    return 'Reset';
  },
  // The table plays itself, and the hint names the jackpot for as long as multiball lasts.
  pinball: async (game) => {
    while (!(await game.wait(1)).some((text) => text.endsWith('for JACKPOT')));
    return 'for JACKPOT';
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

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

async function build(name, setting) {
  const out = temporaryFolder();
  succeeds(run('make', ['zip', `GAME=${name}`, `OUT=${out}`, setting]));
  return readBuild(join(out, `${name}.zip`));
}

async function open(browser, zip, realTime) {
  const game = new Game(await browser.newPage(), realTime);
  await game.open(zip, { viewport: { width: 1280, height: 720 } });
  return game;
}

/** The median wait for each zip's first frame. They take turns, so that a busy spell slows them alike. */
async function timeStarts(browser, zips) {
  const waits = zips.map(() => []);
  for (let load = 0; load < LOADS; load++) {
    for (const [index, zip] of zips.entries()) {
      const game = await open(browser, zip, true);
      waits[index].push(await game.evaluate(() => spy.firstFrameMs));
      await game.close();
    }
  }
  return waits.map((times) => percentile(times, 0.5));
}

const starts = ['smallest zip', 'as `make` ships it', 'with 1,000 bytes spare'].map((zip) => `first frame, ${zip}`);
console.log(`| game | browser | ${starts.join(' | ')} | busy frame, median | 95th percentile |`);
console.log(`|${' --- |'.repeat(7)}`);
for (const [name, reachScene] of Object.entries(SCENES)) {
  const smallest = await build(name, 'PACK=smallest');
  const zips = [smallest, await build(name, 'PACK=quickest'), await build(name, `LIMIT=${smallest.bytes + 1000}`)];
  for (const installed of findBrowsers()) {
    const browser = await launch(installed);
    const waits = await timeStarts(browser, zips);
    const [game, times] = [await open(browser, zips[1], false), []];
    while (times.length < FRAMES) times.push(...(await timeFrames(game, await reachScene(game))));
    const figures = [
      ...waits.map((ms) => `${ms.toFixed(0)} ms (${(ms / waits[0]).toFixed(2)})`),
      ...[0.5, 0.95].map((share) => `${percentile(times, share).toFixed(1)} ms`),
    ];
    console.log(`| ${[name, installed.name, ...figures].join(' | ')} |`);
    await game.close();
    await browser.close();
  }
}
