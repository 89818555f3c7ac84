// The right mouse button. Unlike pointer events, mouse events come for each button.
import { buttonState, CANCELLED, setButton } from './button.js';

const RIGHT = 2;

/** @type {import('./button.js').Button} */
const button = [];
let cancelled = 0;

for (const type of ['mousedown', 'mouseup', 'blur', 'visibilitychange', 'resize']) {
  addEventListener(type, (/** @type {Event & {buttons?: number}} */ { buttons }) => {
    cancelled = buttons === undefined ? CANCELLED : 0;
    setButton(button, !!((buttons ?? 0) & RIGHT));
  });
}
addEventListener('contextmenu', (event) => event.preventDefault());

export const rightButtonState = () => buttonState(button) | cancelled;
