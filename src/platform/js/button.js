// Anything that goes down and up, as the game sees it from step to step.
// Changes that arrive together are given a step each, so that the game sees every one.
import { step } from './loop.js';

// What a button may be set to. They are also the bits that input.rs reads.
export const UP = 0;
export const DOWN = 1;
/** Up, because the browser let go rather than the player. */
export const CANCELLED = 4;

export const newButton = () => {
  let changes = 0;
  let latest = UP;
  let latestStep = -1;
  /** An odd number of changes leaves it down. @param {number} when */
  const heldIn = (when) => (changes - Math.max(latestStep - when, 0)) % 2;
  return {
    /** @param {number} to */
    set: (to) => {
      if (to % 2 === changes % 2) return;
      changes++;
      latest = to;
      latestStep = Math.max(latestStep + 1, step);
    },
    /** 1 if held in this step, plus 2 if held in the one before, plus `CANCELLED`. */
    state: () => heldIn(step) + 2 * heldIn(step - 1) + (latest & CANCELLED),
  };
};
