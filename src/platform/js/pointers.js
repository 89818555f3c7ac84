// The mouse and touches. Browsers number pointers as they please, so each takes a free slot.
import { buttonState, CANCELLED, setButton } from './button.js';
import { step } from './loop.js';
import { canvas, context } from './screen.js';

/** As many as `MAX_POINTERS` in input.rs. A slot's `id` is NaN unless a pointer is down in it. */
const slots = Array.from({ length: 10 }, () => ({
  id: NaN,
  point: new DOMPoint(),
  cancelled: 0,
  /** @type {import('./button.js').Button} */
  button: [],
}));

/** @typedef {(typeof slots)[0]} Slot */

/** Whether the game has seen all that the slot's last pointer did. @param {Slot} slot */
const isFree = (slot) => !(slot.button.length % 2 || slot.button[0] >= step);

/** @param {PointerEvent} event */
const slotOf = (event) => slots.find((slot) => slot.id === event.pointerId);

/** @type {(slot: Slot, event: PointerEvent) => void} */
const move = (slot, event) => {
  const { x, y } = canvas.getBoundingClientRect();
  const pixel = { x: (event.x - x) * devicePixelRatio, y: (event.y - y) * devicePixelRatio };
  slot.point = context.getTransform().inverse().transformPoint(pixel);
};

/** @type {(slot: Slot | undefined, cancelled: number) => void} */
const release = (slot, cancelled) => {
  if (!slot) return;
  slot.id = NaN;
  slot.cancelled = cancelled;
  setButton(slot.button, false);
};

/** @param {PointerEvent} event */
const press = (event) => {
  const slot = slotOf(event) ?? slots.find(isFree);
  if (!slot || event.button) return;
  slot.id = event.pointerId;
  move(slot, event);
  setButton(slot.button, true);
};

addEventListener('pointerdown', press);
addEventListener('pointermove', (event) => {
  // A hovering mouse shows in the first slot.
  const slot = slotOf(event) ?? (isFree(slots[0]) && slots[0]);
  if (slot) move(slot, event);
  // While another button is down, the left one's changes come as moves.
  if (event.buttons > 1 && !event.button) event.buttons % 2 ? press(event) : release(slotOf(event), 0);
});
addEventListener('pointerup', (event) => release(slotOf(event), 0));
addEventListener('pointercancel', (event) => release(slotOf(event), CANCELLED));
for (const type of ['blur', 'visibilitychange', 'resize']) {
  addEventListener(type, () => slots.map((slot) => release(slot, CANCELLED)));
}
// A long touch would open the menu, and a menu swallows the release.
addEventListener('contextmenu', (event) => event.preventDefault());

/** @param {number} slot */
export const pointerState = (slot) => buttonState(slots[slot].button) | slots[slot].cancelled;
/** @param {number} slot */
export const pointerX = (slot) => slots[slot].point.x;
/** @param {number} slot */
export const pointerY = (slot) => slots[slot].point.y;
