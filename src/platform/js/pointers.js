// The mouse and touches. Browsers number pointers as they please, so each takes a free slot.
import { CANCELLED, DOWN, newButton, UP } from './button.js';
import { canvas, centreX, centreY, scale } from './screen.js';

/** As many as `MAX_POINTERS` in input.rs. A slot's `id` is NaN unless a pointer is down in it. */
const slots = Array.from({ length: 10 }, () => ({ ...newButton(), id: NaN, x: 0, y: 0 }));

/** @typedef {(typeof slots)[0]} Slot */

/** Whether the game has seen all that the slot's last pointer did. @param {Slot} slot */
const isFree = (slot) => slot.state() % CANCELLED === UP;

/** @param {PointerEvent} event */
const slotOf = (event) => slots.find((slot) => slot.id === event.pointerId);

/** @type {(slot: Slot, event: PointerEvent) => void} */
const move = (slot, event) => {
  const box = canvas.getBoundingClientRect();
  slot.x = ((event.x - box.x - box.width / 2) * devicePixelRatio) / scale + centreX;
  slot.y = ((event.y - box.y - box.height / 2) * devicePixelRatio) / scale + centreY;
};

/** @param {PointerEvent} event */
const press = (event) => {
  const slot = slotOf(event) || slots.find(isFree);
  if (!slot || event.button) return;
  slot.id = event.pointerId;
  move(slot, event);
  slot.set(DOWN);
};

/** @type {(slot: Slot | undefined, how: number) => void} */
const release = (slot, how) => {
  if (!slot) return;
  slot.id = NaN;
  slot.set(how);
};

addEventListener('pointerdown', press);
addEventListener('pointermove', (event) => {
  // A hovering mouse shows in the first slot.
  const slot = slotOf(event) || (isFree(slots[0]) && slots[0]);
  if (slot) move(slot, event);
  // While another button is down, the left one's changes come as moves.
  if (event.buttons > 1 && !event.button) event.buttons % 2 ? press(event) : release(slotOf(event), UP);
});
addEventListener('pointerup', (event) => release(slotOf(event), UP));
addEventListener('pointercancel', (event) => release(slotOf(event), CANCELLED));
for (const type of ['blur', 'visibilitychange', 'resize']) {
  addEventListener(type, () => slots.map((slot) => release(slot, CANCELLED)));
}
// A long touch would open the menu, and a menu swallows the release.
addEventListener('contextmenu', (event) => event.preventDefault());

/** @param {number} slot */
export const pointer_state = (slot) => slots[slot].state();
/** @param {number} slot */
export const pointer_x = (slot) => slots[slot].x;
/** @param {number} slot */
export const pointer_y = (slot) => slots[slot].y;
