// Stops an endless loop in the game's Rust. ../watchdog.rs has every loop call `check` now and then.

const MOST_SECONDS = { new: 15, update: 3, draw: 3 };
/** A longer silence is a breakpoint or a sleeping machine, and counts as this much. */
const LONGEST_GAP_MS = 1000;
/** Browsers blur their clocks, so each time shown is a running average with this weight. */
const NEWEST_SHARE = 0.05;

/** @type {keyof typeof MOST_SECONDS} */
let running = 'new';
let [spentMs, checkedMs] = [0, 0];

export const averageMs = { new: 0, update: 0, draw: 0 };

export function check() {
  const nowMs = performance.now();
  spentMs += Math.min(nowMs - checkedMs, LONGEST_GAP_MS);
  checkedMs = nowMs;
  if (spentMs > 1000 * MOST_SECONDS[running]) {
    throw new Error(`\`${running}\` was stopped after ${MOST_SECONDS[running]} s. Is there an endless loop here?`);
  }
}

/** Runs and times one of the game's methods. @type {(method: typeof running, work: Function) => void} */
export function watched(method, work) {
  const startMs = performance.now();
  [running, spentMs, checkedMs] = [method, 0, startMs];
  work();
  averageMs[method] += (performance.now() - startMs - averageMs[method]) * NEWEST_SHARE;
}
