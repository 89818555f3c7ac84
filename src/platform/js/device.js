// Which device the player used last.
import { padIsInUse } from './gamepad.js';

/** In the order of `Device` in input.rs. */
const KEYS = 0;
const MOUSE = 1;
const TOUCH = 2;
const GAMEPAD = 3;
let device = matchMedia('(pointer:coarse)').matches ? TOUCH : KEYS;

for (const type of ['keydown', 'pointerdown', 'pointermove']) {
  addEventListener(type, (/** @type {Event & {pointerType?: string}} */ { pointerType }) => {
    device = type === 'keydown' ? KEYS : pointerType === 'mouse' ? MOUSE : TOUCH;
  });
}

export const last_device = () => {
  if (padIsInUse()) device = GAMEPAD;
  return device;
};
