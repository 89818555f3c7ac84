// The packer's contexts: those that suit most games, or a game's own from `make squeeze`.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { MOST_CONTEXTS, WEIGHT_SETS } from './packer/model.mjs';

/** @typedef {{bytes: number[], code: number[]}} Settings Masks, for packer/unpack.mjs and packer/code.mjs. */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  bytes: [1024, 768, 136, 0, 516, 4, 1, 1536, 1792, 83, 388, 1028, 2, 1216, 0],
  code: [
    16448, 82049, 25248, 1216, 97, 2208, 8320, 4241, 24672, 5587329, 133, 16423, 2689, 23761, 66950, 99913, 352488,
  ],
};
/** How many features a mask of each kind picks from. */
export const FEATURE_COUNTS = { bytes: 11, code: 23 };

/** @param {string} game */
export const settingsFile = (game) => join(ROOT, 'tools/build/settings', `${game}.json`);

/** The model shifts a mask until it is 0, which a negative one never is. @param {number} mask */
const isMask = (mask) => mask >= 0 && mask === (mask | 0);

/** @param {unknown} masks */
const areMasks = (masks) =>
  Array.isArray(masks) && masks.length >= WEIGHT_SETS && masks.length <= MOST_CONTEXTS && masks.every(isMask);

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
