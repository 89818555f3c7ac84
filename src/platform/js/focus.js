// Notices when the player leaves for another window, tab or app.
import { step } from './loop.js';

let lostInStep = -1;

addEventListener('blur', () => {
  lostInStep = step;
});
addEventListener('visibilitychange', () => {
  if (document.hidden) lostInStep = step;
});

export const lost_focus = () => lostInStep === step;
