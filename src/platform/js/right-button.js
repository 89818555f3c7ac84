// The right mouse button. Unlike pointer events, mouse events come for each button.
import { CANCELLED, DOWN, newButton, UP } from './button.js';

const RIGHT = 2;
const button = newButton();

addEventListener('mousedown', (event) => event.button === RIGHT && button.set(DOWN));
addEventListener('mouseup', (event) => event.button === RIGHT && button.set(UP));
for (const type of ['blur', 'visibilitychange', 'resize']) addEventListener(type, () => button.set(CANCELLED));
addEventListener('contextmenu', (event) => event.preventDefault());

export const right_button_state = () => button.state();
