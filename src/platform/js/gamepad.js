// Gamepads, all acting as one. They send no events, so they are read when the game asks.
import { DOWN, newButton } from './button.js';

/** As many as `Pad` in input.rs. */
const buttons = /* @__PURE__ */ Array.from({ length: 16 }, newButton);

const gamepads = () => {
  try {
    return navigator.getGamepads();
  } catch {
    // Blocked by the page around the game, or missing outside HTTPS.
    return [];
  }
};

/** @type {(() => void) | undefined} */
let pressed;
/** Names the one function to call at a press. @param {() => void} listener */
export const onPadPress = (listener) => {
  pressed = listener;
};

/** Reads all the buttons, so that one pressed earlier does not seem new when first asked for. */
const poll = () => {
  const pads = gamepads();
  buttons.map((each, index) => each.set(+pads.some((pad) => pad?.buttons[index]?.pressed)));
  if (pressed && buttons.some((each) => each.state() === DOWN)) pressed();
  return pads;
};

/** @param {number} button */
export const pad_state = (button) => {
  poll();
  return buttons[button].state();
};

/** @param {number} axis */
export const pad_axis = (axis) =>
  poll().reduce((lean, pad) => {
    // Without a mapping, any axis after the left stick's two may be a trigger, which rests at -1.
    const value = axis > 1 && pad?.mapping === '' ? 0 : (pad?.axes[axis] ?? 0);
    return Math.abs(value) > Math.abs(lean) ? value : lean;
  }, 0);

/** Whether a button is down, or the left stick leans over half way. */
export const padIsInUse = () =>
  gamepads().some((pad) => pad && (pad.buttons.some((b) => b.pressed) || Math.hypot(pad.axes[0], pad.axes[1]) > 0.5));
