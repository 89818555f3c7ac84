// The page's side of dev.rs. Only `make dev` brings it in.

/** A box of text over the game. @param {string} id @param {string} style */
const panel = (id, style) => {
  const box = document.body.appendChild(document.createElement('pre'));
  box.id = id;
  box.hidden = true;
  box.style.cssText = `position:fixed;z-index:9;margin:0;padding:1em;color:#fff;white-space:pre-wrap;${style}`;
  return box;
};

const problem = panel('problem', 'inset:auto 0 0;background:#811');
const meter = panel('frame-time', 'inset:0 auto auto 0;background:#000a;pointer-events:none');

/** @param {string} line */
export const log = (line) => console.log(line);

/** Keeps the first, since a panic goes on to raise an error that says less. @param {string} text */
export const showProblem = (text) => {
  problem.textContent ||= text;
  problem.hidden = false;
};

addEventListener('error', (event) => showProblem(event.message));
addEventListener('unhandledrejection', (event) => showProblem(`${event.reason}`));

export const overlayIsOn = () => !meter.hidden;

addEventListener('keydown', (event) => {
  // On a Mac with a European keyboard, Chromium gives the key left of 1 the second name.
  if (['Backquote', 'IntlBackslash'].includes(event.code) && !event.repeat) meter.hidden = !meter.hidden;
});

/** Browsers blur their clocks, so each time shown is a running average with this weight. */
const NEWEST_SHARE = 0.05;
const averageMs = { update: 0, draw: 0 };

/** @type {(name: 'update' | 'draw', work: Function) => (...args: unknown[]) => void} */
export const timed =
  (name, work) =>
  (...args) => {
    const startMs = performance.now();
    work(...args);
    averageMs[name] += (performance.now() - startMs - averageMs[name]) * NEWEST_SHARE;
    if (overlayIsOn()) {
      meter.textContent = `update ${averageMs.update.toFixed(2)} ms\ndraw   ${averageMs.draw.toFixed(2)} ms`;
    }
  };
