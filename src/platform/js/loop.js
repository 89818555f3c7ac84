// Runs the game: updates at a fixed rate, and draws as often as the screen asks.
import { context } from './screen.js';

/** Sixty a second, as `STEP` in physics/ has it. */
const STEPS_PER_MS = 0.06;
/** After a hidden tab or a stall, the game carries on instead of racing to catch up. */
const MAX_CATCH_UP_STEPS = 6;
/** Browsers round their clocks to as much as 1 ms. A frame this near to a whole number of steps lasted just that. */
const ROUNDING_STEPS = 0.1;
/** Where frames fall between two updates, until the clock shifts them. The later, the fresher what they show. */
const FIRST_PHASE_STEPS = 0.75;

/** The number of the update that is running or, between updates, of the next one. */
export let step = 0;

/** For `make dev`, which holds updates back and runs others of its own. @param {number} by */
export const shiftStep = (by) => {
  step += by;
};

/**
 * Takes the three functions that `ship!` exports.
 * @param {() => void} start
 * @param {() => void} update
 * @param {(on: typeof context, lag: number) => void} draw
 * @param {(error: unknown) => void} stop is given the error that ends the game
 */
export const run = (start, update, draw, stop) => {
  /** @type {number} How far the page's clock has been counted, in steps. What rounding leaves over counts later. */
  let counted;
  let stepsOwed = FIRST_PHASE_STEPS;
  /** @param {number} nowMs */
  const frame = (nowMs) => {
    try {
      counted ??= nowMs * STEPS_PER_MS;
      let elapsed = nowMs * STEPS_PER_MS - counted;
      if (Math.abs(Math.round(elapsed) - elapsed) < ROUNDING_STEPS) elapsed = Math.round(elapsed);
      counted += elapsed;
      for (stepsOwed += Math.min(elapsed, MAX_CATCH_UP_STEPS); stepsOwed >= 1; stepsOwed--) {
        update();
        step++;
      }
      draw(context, 1 - stepsOwed);
      requestAnimationFrame(frame);
    } catch (error) {
      stop(error);
    }
  };
  // In a frame, keys would go to the page around it until the first click.
  focus();
  start();
  requestAnimationFrame(frame);
};

export const random_seed = () => Math.random() * 2 ** 32;
