// Notices when the player leaves for another window or tab.
import { step } from './loop.js';

let lostInStep = -1;

addEventListener('blur', () => {
  lostInStep = step;
});

export const lostFocus = () => lostInStep === step;
