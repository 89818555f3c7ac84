// The packer's contexts: those that suit most games, or a game's own from `make squeeze`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { WEIGHT_SETS } from './packer/model.mjs';

/** @typedef {{bytes: number[], code: number[]}} Settings Masks, for packer/unpack.mjs and packer/code.mjs. */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  bytes: [768, 1024, 1, 1029, 0, 4, 1792, 1536, 516, 82, 1409, 140, 2],
  code: [
    16448, 225, 1153, 82049, 25504, 0, 8320, 613, 24800, 5587073, 41, 16455, 2593, 19537, 66950, 377448, 1402089, 5,
    4304,
  ],
};
/** How many features a mask of each kind picks from. */
export const FEATURE_COUNTS = { bytes: 11, code: 23 };
/** The model has room for this many weights in a set, and picks its sets by the first contexts. */
const [FEWEST_MASKS, MOST_MASKS] = [WEIGHT_SETS, 32];

/** @param {string} game */
export const settingsFile = (game) => join(ROOT, 'tools/build/settings', `${game}.json`);

/** @param {unknown} masks */
const areMasks = (masks) =>
  Array.isArray(masks) && masks.length >= FEWEST_MASKS && masks.length <= MOST_MASKS && masks.every(Number.isInteger);

/** @type {(game: string) => Settings} */
export function settingsFor(game) {
  const file = settingsFile(game);
  if (!existsSync(file)) return DEFAULT_SETTINGS;
  try {
    const { bytes, code } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    if (areMasks(bytes) && areMasks(code)) return { bytes, code };
  } catch {
    // Refused below.
  }
  throw new Error(`${file} is not as \`make squeeze\` writes it. Delete it, and run that for a new one.`);
}
