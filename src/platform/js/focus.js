// Notices when the player leaves for another window, tab or app.
import { step } from './loop.js';

let lostInStep = -1;

for (const type of ['blur', 'visibilitychange']) {
  addEventListener(type, () => {
    if (type === 'blur' || document.hidden) lostInStep = step;
  });
}

export const lost_focus = () => lostInStep === step;
