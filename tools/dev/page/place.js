// Carries a tab's recording, and its place in it, from one page to the next.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Recording, STEPS_PER_SECOND } from './recording.js';

/** @typedef {{goal: number, isPaused: boolean, isSlow: boolean}} Place */

export const MOST_MINUTES = 30;
export const MOST_STEPS = MOST_MINUTES * 60 * STEPS_PER_SECOND;

/** @param {string} game */
export const placeKey = (game) => `make dev: place in ${game}`;

/**
 * The first `steps` of a recording, and a place in them.
 * @type {(recording: Recording, place: Place, steps: number) => string}
 */
export function packPlace(recording, { goal, isPaused, isSlow }, steps) {
  const facts = { place: { goal: Math.min(goal, steps), isPaused, isSlow }, wasCut: steps < goal };
  return `${JSON.stringify(facts)}\n${strFromU8(deflateSync(strToU8(recording.toText(steps)), { level: 1 }), true)}`;
}

/**
 * Nothing can be shown while a page closes, so the next one tells of a cut.
 * @type {(recording: Recording, place: Place, steps?: number) => void}
 */
export function keepPlace(recording, place, steps = Math.min(recording.steps, MOST_STEPS)) {
  try {
    sessionStorage.setItem(placeKey(recording.game), packPlace(recording, place, steps));
  } catch {
    // The browser's quota is spent.
    if (steps > 0) keepPlace(recording, place, steps >> 1);
  }
}

/**
 * Takes what the last page kept. It is not left behind, so a page that the browser has to kill is not met twice.
 * @type {(game: string) => {recording: Recording, place: Place, wasCut: boolean} | undefined}
 */
export function takePlace(game) {
  const [, facts, packed] = sessionStorage.getItem(placeKey(game))?.match(/^(.*?)\n(.*)$/s) ?? [];
  sessionStorage.removeItem(placeKey(game));
  if (!facts) return;
  return { recording: Recording.fromText(strFromU8(inflateSync(strToU8(packed, true)))), ...JSON.parse(facts) };
}
