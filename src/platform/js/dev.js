// The page's side of dev.rs. Only `make dev` brings it in.

/** tools/dev/page/ sets these. */
export const hooks = { log: (/** @type {string} */ line) => console.log(line), isOverlayOn: false };

/** @param {string} line */
export const log = (line) => hooks.log(line);

const warnings = new Set();
/** @param {string} line */
export const warn_once = (line) => warnings.has(line) || (warnings.add(line) && log(line));

/** Ends the game's call, and the page shows why. @param {string} message */
export const show_problem = (message) => {
  throw new Error(message);
};

export const overlay_is_on = () => hooks.isOverlayOn;
