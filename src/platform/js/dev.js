// The page's side of dev.rs. Only `make dev` brings it in.

/** Remembers the overlay, since each save reloads the page. */
const OVERLAY_KEY = 'make dev: overlay';

const meter = document.body.appendChild(document.createElement('pre'));
meter.id = 'frame-time';
meter.hidden = !sessionStorage.getItem(OVERLAY_KEY);
meter.style.cssText =
  'position:fixed;top:0;left:0;z-index:9;margin:0;padding:1em;color:#fff;background:#000a;pointer-events:none';

/** @param {string} line */
export const log = (line) => console.log(line);

const warnings = new Set();
/** @param {string} line */
export const warn_once = (line) => warnings.has(line) || (warnings.add(line) && console.warn(line));

/** The page that `make dev` serves shows every error. @param {string} message */
export const show_problem = (message) => dispatchEvent(new ErrorEvent('error', { message }));

export const overlay_is_on = () => !meter.hidden;

addEventListener('keydown', (event) => {
  // On a Mac with a European keyboard, Chromium gives the key left of 1 the second name.
  if (!['Backquote', 'IntlBackslash'].includes(event.code) || event.repeat) return;
  meter.hidden = !meter.hidden;
  sessionStorage.setItem(OVERLAY_KEY, meter.hidden ? '' : 'on');
});

/** Browsers blur their clocks, so each time shown is a running average with this weight. */
const NEWEST_SHARE = 0.05;
const averageMs = { update: 0, draw: 0 };

/** @param {'update' | 'draw'} name @param {Function} work */
export function timed(name, work) {
  return (/** @type {unknown[]} */ ...args) => {
    const startMs = performance.now();
    work(...args);
    averageMs[name] += (performance.now() - startMs - averageMs[name]) * NEWEST_SHARE;
    meter.textContent = `update ${averageMs.update.toFixed(2)} ms\ndraw   ${averageMs.draw.toFixed(2)} ms`;
  };
}
