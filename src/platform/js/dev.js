// The page's side of dev.rs. Only `make dev` brings it in.

/** tools/dev/page/ sets these. */
export const hooks = {
  /** @type {(line: string) => void} */
  log: console.log,
  isOverlayOn: false,
  /** @type {typeof add_camera_clue} */
  addClue: () => {},
  /** @type {typeof enter_camera} */
  enterCamera: () => {},
};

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

/** @type {(x: number, y: number, weight: number) => void} */
export const add_camera_clue = (x, y, weight) => hooks.addClue(x, y, weight);

/** @type {(lengthUnit: number) => void} */
export const enter_camera = (lengthUnit) => hooks.enterCamera(lengthUnit);
