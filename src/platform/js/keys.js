// The keyboard, by physical position.
import { buttonState, CANCELLED, setButton } from './button.js';

/** @type {Record<string, import('./button.js').Button>} */
const keys = {};
let cancelled = 0;

/** @param {string} code */
const key = (code) => {
  keys[code] ??= [];
  return keys[code];
};

const releaseAll = () => {
  for (const code in keys) setButton(keys[code], false);
  cancelled = CANCELLED;
};

addEventListener('keydown', (event) => {
  // Shortcuts are the browser's.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Any other key might scroll a page around the game.
  if (!/^(F\d|Tab)/.test(event.code)) event.preventDefault();
  setButton(key(event.code), true);
  cancelled = 0;
});
addEventListener('keyup', (event) => {
  // While Command is down, macOS sends no keyup for other keys.
  if (event.key === 'Meta') releaseAll();
  setButton(key(event.code), false);
});
addEventListener('blur', releaseAll);

/** @param {string} code */
export const keyState = (code) => buttonState(key(code)) | cancelled;
