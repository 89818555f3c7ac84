// Tells a page that hangs from a machine too busy to run it. PATIENCE=seconds says how long a page may be silent.
import { setTimeout } from 'node:timers/promises';

const DEFAULT_SECONDS = 15;
/** How much longer than that a busy machine is waited for. */
const GRACE_SECONDS = 45;
const TICK_MS = 1000;
/** Long enough to outlast the head start that a scheduler gives to whatever has just woken. */
const PROBE_MS = 150;

/** The page had the time that it needed, and gave no answer. */
export class Hang extends Error {}
/** The page may never have had that time. */
export class Busy extends Error {}

export function patienceSeconds() {
  const seconds = Number(process.env.PATIENCE || DEFAULT_SECONDS);
  if (seconds > 0 && seconds < Infinity) return seconds;
  throw new Error(`PATIENCE must be a number of seconds, such as PATIENCE=30, not '${process.env.PATIENCE}'.`);
}

/** How much of a core a program gets just now, from 0 to 1. */
function shareOfCore() {
  const [startMs, before] = [performance.now(), process.cpuUsage()];
  while (performance.now() < startMs + PROBE_MS);
  const { user, system } = process.cpuUsage(before);
  return Math.min((user + system) / 1000 / (performance.now() - startMs), 1);
}

/**
 * Gives up on work that takes much longer than the `seconds` that it means to. Past those, time counts only in so far
 * as the machine had a core to give.
 * @type {<T>(work: Promise<T>, seconds?: number, share?: () => number, tickMs?: number) => Promise<T>}
 */
export function patiently(work, seconds = 0, share = shareOfCore, tickMs = TICK_MS) {
  const [patience, ended] = [patienceSeconds(), new AbortController()];
  const wait = (/** @type {number} */ ms) => setTimeout(ms, undefined, { signal: ended.signal });
  const watch = async () => {
    await wait(1000 * seconds);
    for (let [ticks, counted] = [0, 0]; counted < patience; ticks++) {
      if (ticks > patience + GRACE_SECONDS) {
        throw new Busy('this machine is too busy to tell whether the game answers. Try again when it is quieter.');
      }
      await wait(tickMs);
      counted += share();
    }
    throw new Hang(`no answer for ${patience} s`);
  };
  return Promise.race([work, watch()]).finally(() => ended.abort());
}
