// Carries a tab's recording, and its place in it, from one page to the next.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Recording, STEPS_PER_SECOND } from './recording.js';

/** @typedef {{goal: number, isPaused: boolean, isSlow: boolean}} Place */

export const MOST_MINUTES = 30;
export const MOST_STEPS = MOST_MINUTES * 60 * STEPS_PER_SECOND;

/** @param {string} game */
const keyOf = (game) => `make dev: place in ${game}`;

/** @type {(recording: Recording, place: Place) => void} */
export function keepPlace(recording, { goal, isPaused, isSlow }) {
  // Nothing can be shown while the page closes, so the next one tells of a recording that had to be cut.
  for (let steps = Math.min(recording.steps, MOST_STEPS); steps >= 0; steps = steps > 0 ? steps >> 1 : -1) {
    const packed = strFromU8(deflateSync(strToU8(recording.toText(steps)), { level: 1 }), true);
    const facts = JSON.stringify({ place: { goal: Math.min(goal, steps), isPaused, isSlow }, wasCut: steps < goal });
    try {
      return sessionStorage.setItem(keyOf(recording.game), `${facts}\n${packed}`);
    } catch {
      // The browser's quota is spent: try half as much.
    }
  }
}

/**
 * Takes what the last page kept. It is not left behind, so a page that the browser has to kill is not met twice.
 * @type {(game: string) => {recording: Recording, place: Place, wasCut: boolean} | undefined}
 */
export function takePlace(game) {
  const [, facts, packed] = sessionStorage.getItem(keyOf(game))?.match(/^(.*?)\n(.*)$/s) ?? [];
  sessionStorage.removeItem(keyOf(game));
  if (!facts) return;
  return { recording: Recording.fromText(strFromU8(inflateSync(strToU8(packed, true)))), ...JSON.parse(facts) };
}
