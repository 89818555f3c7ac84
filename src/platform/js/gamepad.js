// Gamepads, all acting as one. They send no events, so they are read when the game asks.
import { buttonState, setButton } from './button.js';

/** @type {import('./button.js').Button[]} As many as `Pad` in input.rs. */
const buttons = Array.from({ length: 16 }, () => []);

export const gamepads = () => {
  try {
    return navigator.getGamepads();
  } catch {
    // Blocked by the page around the game, or missing outside HTTPS.
    return [];
  }
};

/** @param {number} button */
export const padState = (button) => {
  const pads = gamepads();
  // All of them, so that one pressed earlier does not seem new when first asked for.
  buttons.map((each, index) =>
    setButton(
      each,
      pads.some((pad) => pad?.buttons[index]?.pressed),
    ),
  );
  return buttonState(buttons[button]);
};

/** @param {number} axis */
export const padAxis = (axis) =>
  gamepads().reduce((lean, pad) => {
    const value = pad?.axes[axis] ?? 0;
    return Math.abs(value) > Math.abs(lean) ? value : lean;
  }, 0);
