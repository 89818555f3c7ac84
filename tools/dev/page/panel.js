// The panel of `make dev`. It leaves the game all its input: its keys come with Alt, which no game is given, and only
// its buttons take a click or a touch.
import html from './panel.html';

const LAYOUT_KEY = 'make dev: panel';
/** A press on the handle that moves further than this is a drag. */
const DRAG_PX = 6;
/** A button that repeats does so after it is held this long, and then this often. */
const [HOLD_MS, REPEAT_MS] = [400, 33];
const NOTE_MS = 20_000;

const host = document.documentElement.appendChild(document.createElement('div'));
host.id = 'make-dev';
const root = host.attachShadow({ mode: 'open' });
root.innerHTML = html;

/** @type {(selector: string) => any} */
const find = (selector) => root.querySelector(selector);

/** @type {{isOpen: boolean, x: number, y: number}} */
const layout = JSON.parse(sessionStorage.getItem(LAYOUT_KEY) ?? '{"isOpen": false, "x": 4, "y": 4}');
/** By the id of its button. `isFar` is whether Shift is down. @type {Record<string, (isFar: boolean) => unknown>} */
const actions = { tools: () => arrange({ isOpen: !layout.isOpen }) };
let isInsisting = false;
let noteTimer = 0;

/** Changes the layout, and keeps all of the panel in the window. @param {Partial<typeof layout>} [change] */
function arrange(change) {
  sessionStorage.setItem(LAYOUT_KEY, JSON.stringify(Object.assign(layout, change)));
  find('nav').hidden = !layout.isOpen && !isInsisting;
  find('#tools').setAttribute('aria-expanded', !find('nav').hidden);
  host.style.translate = `clamp(0px, ${layout.x}px, 100vw - 100%) clamp(0px, ${layout.y}px, 100dvh - 100%)`;
}
arrange();

/** Sets the text of a field. @type {(id: string, text: string) => void} */
export function show(id, text) {
  const field = find(`#${id}`);
  if (field.textContent !== text) field.textContent = text;
  if (id !== 'note') return;
  clearTimeout(noteTimer);
  noteTimer = window.setTimeout(() => field.replaceChildren(), NOTE_MS);
}

/** @param {number | undefined} share from 0 to 1, or none */
export function showProgress(share) {
  Object.assign(find('progress'), { hidden: share === undefined, value: share || 0 });
}

/** Shows which buttons are switched on. @param {Record<string, boolean>} switches */
export function light(switches) {
  for (const [id, isOn] of Object.entries(switches)) find(`#${id}`).setAttribute('aria-pressed', isOn);
}

/** Shows the buttons for as long as this page lasts. */
export function insist() {
  if (isInsisting) return;
  isInsisting = true;
  arrange();
}

/** @param {typeof actions} more */
export function offer(more) {
  Object.assign(actions, more);
  for (const id in more) find(`#${id}`).disabled = false;
}

addEventListener(
  'keydown',
  (event) => {
    // With Ctrl too, it is AltGr on Windows.
    const button = event.altKey && !event.ctrlKey && !event.metaKey && find(`[data-code="${CSS.escape(event.code)}"]`);
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat || 'repeats' in button.dataset) actions[button.id]?.(event.shiftKey);
  },
  { capture: true },
);

// A press that begins on a button is the panel's to its end. One that begins in the game passes over the buttons.
host.addEventListener('mousedown', (event) => event.stopPropagation());
root.addEventListener('pointerdown', (event) => {
  const press = /** @type {PointerEvent} */ (event);
  const button = /** @type {Element} */ (press.target).closest('button');
  press.stopPropagation();
  // The focus stays with the game, so that Space and Enter do.
  press.preventDefault();
  if (button && press.button === 0) follow(button, press);
});

/** @type {(button: HTMLButtonElement, press: PointerEvent) => void} */
function follow(button, press) {
  const from = host.getBoundingClientRect();
  const act = () => actions[button.id]?.(press.shiftKey);
  let isTap = true;
  const repeat = () => {
    isTap = false;
    act();
    timer = window.setTimeout(repeat, REPEAT_MS);
  };
  let timer = 'repeats' in button.dataset ? window.setTimeout(repeat, HOLD_MS) : 0;

  button.setPointerCapture(press.pointerId);
  button.onpointermove = (move) => {
    move.stopPropagation();
    const [across, down] = [move.x - press.x, move.y - press.y];
    if (button.id !== 'tools' || (isTap && Math.hypot(across, down) < DRAG_PX)) return;
    isTap = false;
    arrange({ x: from.x + across, y: from.y + down });
  };
  button.onpointerup = ({ x, y }) => isTap && button.contains(root.elementFromPoint(x, y)) && act();
  button.onlostpointercapture = () => {
    clearTimeout(timer);
    button.onpointermove = button.onpointerup = null;
  };
}

// A screen reader or the Tab key presses a button with no pointer.
root.addEventListener('click', (event) => {
  const { detail, target, shiftKey } = /** @type {MouseEvent} */ (event);
  if (detail === 0) actions[/** @type {Element} */ (target).closest('button')?.id ?? '']?.(shiftKey);
});
