// The keyboard, by physical position.
import { CANCELLED, DOWN, newButton, UP } from './button.js';

/** @type {Record<string, ReturnType<typeof newButton>>} */
const keys = {};

/** @param {string} code */
const key = (code) => {
  keys[code] ??= newButton();
  return keys[code];
};

const releaseAll = () => {
  for (const code in keys) keys[code].set(CANCELLED);
};

addEventListener('keydown', (event) => {
  // Shortcuts are the browser's.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Any other key might scroll a page around the game.
  if (!/^(F\d|Tab)/.test(event.code)) event.preventDefault();
  key(event.code).set(DOWN);
});
addEventListener('keyup', (event) => {
  // While Command is down, macOS sends no keyup for other keys.
  if (event.key === 'Meta') releaseAll();
  key(event.code).set(UP);
});
for (const type of ['blur', 'visibilitychange']) addEventListener(type, releaseAll);

/** @param {string} code */
export const key_state = (code) => key(code).state();
