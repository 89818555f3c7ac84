// Which device the player used last.
import { padIsInUse } from './gamepad.js';

// In the order of `Device` in input.rs.
const KEYS = 0;
const MOUSE = 1;
const TOUCH = 2;
const GAMEPAD = 3;

let device = matchMedia('(pointer:coarse)').matches ? TOUCH : KEYS;

/** @param {PointerEvent} event */
const point = (event) => {
  device = event.pointerType === 'mouse' ? MOUSE : TOUCH;
};
addEventListener('pointerdown', point);
addEventListener('pointermove', point);
addEventListener('keydown', () => {
  device = KEYS;
});

export const last_device = () => {
  if (padIsInUse()) device = GAMEPAD;
  return device;
};
