// Times how long `make dev` takes to replay five minutes of pinball, from the reload to the same moment again.
import { setTimeout } from 'node:timers/promises';
import { findBrowsers, launch } from '../../tools/check/browser.mjs';
import { packPlace, placeKey } from '../../tools/dev/page/place.js';
import { Recording, STEPS_PER_SECOND } from '../../tools/dev/page/recording.js';
import { start } from '../tests/scratch.mjs';

const STEPS = 5 * 60 * STEPS_PER_SECOND;
const LOADS = 5;
/** Each key's period and how long it is held, in steps. Space also starts each new game. */
const RHYTHMS = { Space: [150, 50], ArrowLeft: [37, 12], ArrowRight: [43, 12] };

/** A player who flips and launches without a rest, and whose mouse never stops. */
function busyPlay() {
  const recording = new Recording('pinball');
  recording.channel('random_seed').record(0, 1);
  for (let step = 1; step <= STEPS; step++) {
    for (const [code, [period, held]] of Object.entries(RHYTHMS)) {
      const isDown = (when) => Number(when % period >= period - held);
      recording.channel('key_state', code).record(step, isDown(step) + 2 * isDown(step - 1));
    }
    recording.channel('pointer_x', 0).record(step, Math.fround(100 + 50 * Math.sin(step / 30)));
  }
  recording.steps = STEPS;
  return packPlace(recording, { goal: STEPS, isPaused: true, isSlow: false }, STEPS);
}

/** Runs in the page, and gives the time since it began to load. */
const arrival = (steps) =>
  document.querySelector('#make-dev')?.shadowRoot.textContent.includes(`paused at step ${steps}`) && performance.now();

const place = busyPlay();
const server = start('make', ['dev', 'GAME=pinball', 'PORT=0']);
try {
  // The release that is built in the background would take a core.
  while (!server.output().includes('smallest zip')) {
    if (/error|fails/.test(server.output())) throw new Error(server.output());
    await setTimeout(100);
  }
  console.log('| browser | five minutes of pinball, median ms |\n| --- | --- |');
  for (const installed of findBrowsers()) {
    const browser = await launch(installed);
    const times = [];
    while (times.length < LOADS) {
      const page = await browser.newPage();
      await page.evaluateOnNewDocument((key, text) => sessionStorage.setItem(key, text), placeKey('pinball'), place);
      await page.goto(server.output().match(/http:\S+/)[0]);
      times.push(await (await page.waitForFunction(arrival, { polling: 20 }, STEPS)).jsonValue());
      await page.close();
    }
    console.log(`| ${installed.name} | ${times.sort((a, b) => a - b)[LOADS >> 1].toFixed(0)} |`);
    await browser.close();
  }
} finally {
  await server.stop();
}
