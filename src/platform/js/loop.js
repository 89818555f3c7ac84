// Runs the game: updates at a fixed rate, and draws as often as the screen asks.
import { context } from './screen.js';

/** Sixty a second, as `STEP` in physics/ has it. */
const STEPS_PER_MS = 0.06;
/** After a hidden tab or a stall, the game carries on instead of racing to catch up. */
const MAX_CATCH_UP_MS = 100;

/** The number of the update that is running or, between updates, of the next one. */
export let step = 0;

/** For `make dev`, which holds updates back and runs others of its own. @param {number} by */
export const shiftStep = (by) => {
  step += by;
};

// Takes the three functions that `ship!` exports.
/** @type {(start: () => void, update: () => void, draw: (on: typeof context, lag: number) => void) => void} */
export const run = (start, update, draw) => {
  let previousMs = 0;
  let stepsOwed = 0;
  /** @param {number} nowMs */
  const frame = (nowMs) => {
    stepsOwed += Math.min(nowMs - (previousMs || nowMs), MAX_CATCH_UP_MS) * STEPS_PER_MS;
    previousMs = nowMs;
    for (; stepsOwed >= 1; stepsOwed--) {
      update();
      step++;
    }
    draw(context, 1 - stepsOwed);
    // Asked for last, so that a panic stops the game instead of repeating.
    requestAnimationFrame(frame);
  };
  start();
  requestAnimationFrame(frame);
};

export const random_seed = () => Math.random() * 2 ** 32;
