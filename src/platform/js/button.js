// Anything that goes down and up, as the game sees it from step to step.
//
// A button is the list of the steps in which it changes. Changes that arrive together are given
// a step each, so that the game sees every one.
import { step } from './loop.js';

/** @typedef {number[]} Button Newest first. An odd number of changes leaves it down. */

/** @type {(button: Button, down: boolean) => void} */
export const setButton = (button, down) => {
  if (button.length % 2 !== +down) button.unshift(button[0] >= step ? button[0] + 1 : step);
  // Old changes go in pairs, which keeps the count odd or even.
  if (button.length > 99) button.length -= 2;
};

/** @type {(button: Button, when: number) => number} */
const heldIn = (button, when) => button.filter((change) => change <= when).length % 2;

/**
 * The bits that input.rs reads: 1 if held in this step, 2 if held in the one before.
 * @param {Button} button
 */
export const buttonState = (button) => heldIn(button, step) + 2 * heldIn(button, step - 1);

/** Joins those bits when the browser, not the player, let go. */
export const CANCELLED = 4;
