// Plays a page by a script such as "click 50 20, press Space 0.5, drag 50 50 20 80, wait 2".
// Places are percentages of the window, times are seconds, and keys are `KeyboardEvent.code`s.
// The first step may instead be the path of a play that `make dev` saved.
import { setTimeout } from 'node:timers/promises';
import { carryOn, replayStep } from './replay.mjs';

/** @typedef {import('puppeteer-core').Page} Page */
/** @typedef {((page: Page) => Promise<unknown>) & {seconds?: number}} Step `seconds` is how long it means to take. */

/** Clicks all over and tries the usual keys, which starts most games. */
export const GENERIC_PLAY = `wait 0.5, click 50 50, press Enter, press Space 0.5, click 40 30, click 60 40, click 52 20,
  press ArrowLeft, press ArrowRight, press ArrowUp, press ArrowDown, press KeyW, press KeyA, press KeyS, press KeyD,
  drag 45 45 35 60, click 48 30, wait 1`;

/** Long enough for a game that looks at its input once a frame. */
const TAP_SECONDS = 0.05;
const STEP = /^(wait #|click # #|drag # # # #|press [A-Z]\w+( #)?)$/;

/** @param {string | number} seconds */
const pause = (seconds) => setTimeout(1000 * Number(seconds));

/** @type {(page: Page, x: string, y: string) => Promise<void>} */
function moveMouse(page, x, y) {
  const { width = 0, height = 0 } = page.viewport() ?? {};
  return page.mouse.move(Math.round((Number(x) * width) / 100), Math.round((Number(y) * height) / 100));
}

/** @type {Record<string, (page: Page, ...words: string[]) => Promise<unknown>>} */
const VERBS = {
  wait: (_, seconds) => pause(seconds),
  click: (page, x, y) => VERBS.drag(page, x, y, x, y),
  async drag(page, fromX, fromY, toX, toY) {
    await moveMouse(page, fromX, fromY);
    await page.mouse.down();
    await pause(TAP_SECONDS);
    await moveMouse(page, toX, toY);
    await pause(TAP_SECONDS);
    await page.mouse.up();
  },
  async press(page, code, seconds) {
    // Firefox knows the space bar only by its character.
    const key = /** @type {import('puppeteer-core').KeyInput} */ (code === 'Space' ? ' ' : code);
    await page.keyboard.down(key);
    await pause(seconds ?? TAP_SECONDS);
    await page.keyboard.up(key);
  },
};

/** @type {(step: string) => Step} */
function readStep(step) {
  const [verb, ...words] = step.split(/\s+/);
  const form = [verb, ...words.map((word) => word.replace(/^\d*\.?\d+$/, '#'))].join(' ');
  if (step.includes('#') || !STEP.test(form)) {
    const example = 'tests/plays/mine-1.play, click 50 20, press Space 0.5, drag 50 50 20 80, wait 2';
    throw new Error(`PLAY has the step '${step}', which is not understood. Write steps such as "${example}".`);
  }
  const seconds = Number({ wait: words[0], press: words[1] }[verb] ?? 0);
  return Object.assign((/** @type {Page} */ page) => VERBS[verb](page, ...words), { seconds });
}

/**
 * `work` is the folder of the zip's build, if it is the project's own.
 * @type {(script: string, work?: string) => Promise<Step[]>}
 */
export async function readPlay(script, work) {
  const steps = script
    .split(',')
    .map((step) => step.trim())
    .filter(Boolean);
  if (!steps[0]?.endsWith('.play')) return steps.map(readStep);
  const [path, ...rest] = steps;
  return [await replayStep(path, work), ...(rest.length > 0 ? [carryOn] : []), ...rest.map(readStep)];
}
