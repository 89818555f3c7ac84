// The packer's settings: those for the smallest zip, which `make squeeze` can tune to a game, and quicker ones.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';

/**
 * @typedef {object} Model The constants of packer/model.mjs. Its tables take 8 bytes for each place.
 * @property {number} ROOT_MASK the last root, one below a power of two
 * @property {number} FIRST_NODE where the nodes start, well after the roots
 * @property {number} NODE_ROOM the places for nodes. When they run out, the oldest are shared
 * @property {number} WEIGHT_SETS a guess's weight is a sum over this many sets, which the first contexts pick
 * @property {number} FIRST_WEIGHT what each set starts from
 * @typedef {{model: Model, bytes: number[], code: number[]}} Settings With masks for unpack.mjs and code.mjs.
 */

/** As packer/model.mjs has room for. */
const MOST_CONTEXTS = 31;

/** In 128 MB. @type {Settings} */
export const DEFAULT_SETTINGS = {
  model: { ROOT_MASK: 2 ** 22 - 1, FIRST_NODE: 8e6, NODE_ROOM: 8e6, WEIGHT_SETS: 5, FIRST_WEIGHT: 0.025 },
  bytes: [1024, 768, 136, 0, 516, 4, 1, 1536, 1792, 83, 388, 1028, 2, 1216, 0],
  code: [
    16448, 82049, 25248, 1216, 97, 2208, 8320, 4241, 24672, 5587329, 133, 16423, 2689, 23761, 66950, 99913, 352488,
  ],
};

/** Time goes on cache misses and page faults, so fewer contexts in smaller tables are quicker. */
const IN_16_MB = { ROOT_MASK: 2 ** 19 - 1, FIRST_NODE: 6e5, NODE_ROOM: 14e5 };

/** Each unpacks sooner than the one before, and weighs more. docs/build.md has the figures. @type {Settings[]} */
export const QUICKER_SETTINGS = [
  {
    ...DEFAULT_SETTINGS,
    model: { ...DEFAULT_SETTINGS.model, ROOT_MASK: 2 ** 20 - 1, FIRST_NODE: 11e5, NODE_ROOM: 29e5 },
  },
  {
    model: { ...IN_16_MB, WEIGHT_SETS: 4, FIRST_WEIGHT: 0.06 },
    bytes: [1028, 516, 0, 1792, 1025, 1536, 136],
    code: [16448, 82049, 25256, 1216, 16423, 2721, 5587329, 8320, 4241],
  },
  {
    model: { ...IN_16_MB, WEIGHT_SETS: 3, FIRST_WEIGHT: 0.12 },
    bytes: [1028, 512, 0, 1792, 1537],
    code: [82049, 16449, 1216, 1392769, 2592, 16423, 8320],
  },
  {
    model: { ...IN_16_MB, WEIGHT_SETS: 2, FIRST_WEIGHT: 0.2 },
    bytes: [1028, 0, 1792, 1537],
    code: [16449, 1216, 18976, 8320, 344193],
  },
  { model: { ...IN_16_MB, WEIGHT_SETS: 2, FIRST_WEIGHT: 0.25 }, bytes: [4, 1537], code: [16385, 8384, 344193] },
];

/** How many features a mask of each kind picks from. */
export const FEATURE_COUNTS = { bytes: 11, code: 23 };

/** @param {string} game */
export const settingsFile = (game) => join(ROOT, 'tools/build/settings', `${game}.json`);

/** The model shifts a mask until it is 0, which a negative one never is. @param {number} mask */
const isMask = (mask) => mask >= 0 && mask === (mask | 0);

/** @param {unknown} masks */
const areMasks = (masks) =>
  Array.isArray(masks) &&
  masks.length >= DEFAULT_SETTINGS.model.WEIGHT_SETS &&
  masks.length <= MOST_CONTEXTS &&
  masks.every(isMask);

/** Those for the game's smallest zip. @type {(game: string) => Settings} */
export function settingsFor(game) {
  const file = settingsFile(game);
  if (!existsSync(file)) return DEFAULT_SETTINGS;
  try {
    const { bytes, code } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    if (areMasks(bytes) && areMasks(code)) return { ...DEFAULT_SETTINGS, bytes, code };
  } catch {
    // Refused below.
  }
  throw new Error(`${file} is not as \`make squeeze\` writes it. Delete it, and run that for a new one.`);
}
