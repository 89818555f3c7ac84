// The mouse and touches. Browsers number pointers as they please, so each takes a free slot.
import { CANCELLED, DOWN, newButton, UP } from './button.js';
import { canvas, left, scale, top } from './screen.js';

/** As many as `MAX_POINTERS` in input.rs. A slot's `id` is NaN unless a pointer is down in it. */
const slots = Array.from({ length: 10 }, () => ({ ...newButton(), id: NaN, x: 0, y: 0 }));
/** @typedef {(typeof slots)[0]} Slot */

/** Whether the game has seen all that the slot's last pointer did. @param {Slot} slot */
const isFree = (slot) => slot.state() % CANCELLED === UP;

/** @param {PointerEvent} event */
const slotOf = (event) => slots.find((slot) => slot.id === event.pointerId);

/** @type {(slot: Slot | undefined, to: number, id?: number) => void} */
const set = (slot, to, id) => {
  if (!slot) return;
  slot.id = to === DOWN ? /** @type {number} */ (id) : NaN;
  slot.set(to);
};

for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) {
  addEventListener(type, (event) => {
    // A hovering mouse shows in the first free slot.
    const slot = slotOf(event) || slots.find(isFree);
    if (!slot) return;
    const box = canvas.getBoundingClientRect();
    slot.x = (event.x - box.x - left) / scale;
    slot.y = (event.y - box.y - top) / scale;
    if (event.button) return;
    // While another button is down, the left one's changes come as moves.
    if (event.buttons > 1) set(slot, event.buttons % 2, event.pointerId);
    else if (type === 'pointerdown') set(slot, DOWN, event.pointerId);
  });
}
addEventListener('pointerup', (event) => set(slotOf(event), UP));
addEventListener('pointercancel', (event) => set(slotOf(event), CANCELLED));
for (const type of ['blur', 'visibilitychange', 'resize']) {
  addEventListener(type, () => slots.map((slot) => set(slot, CANCELLED)));
}
// A long touch would open the menu, and a menu swallows the release.
addEventListener('contextmenu', (event) => event.preventDefault());

/** @param {number} slot */
export const pointer_state = (slot) => slots[slot].state();
/** @param {number} slot */
export const pointer_x = (slot) => slots[slot].x;
/** @param {number} slot */
export const pointer_y = (slot) => slots[slot].y;
