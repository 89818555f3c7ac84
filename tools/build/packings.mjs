// The ways to pack a game, from the smallest zip to the quickest start, and the choice among them.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compress, verify } from './compress.mjs';
import { link } from './link.mjs';
import { takeApart, whole } from './packer/symbols.mjs';
import { plainScript } from './plain.mjs';
import { QUICKER_SETTINGS, settingsFor } from './settings.mjs';
import { zipPage } from './zip.mjs';

/**
 * @typedef {{wasm: Uint8Array} & import('./link.mjs').Linked} Game
 * @typedef {{page: Buffer, zip: Uint8Array, isPlain: boolean, verify: () => void}} Packing
 */

/** @type {(folder: string) => Promise<Game>} `folder` holds `game.wasm`, and what `link` needs. */
export async function readGame(folder) {
  const wasm = readFileSync(join(folder, 'game.wasm'));
  return { wasm, ...(await link(folder, wasm)) };
}

/** @type {(game: Game) => import('./compress.mjs').Payload} */
export const payloadOf = (game) => ({ ...game, ...takeApart(game.wasm) });

/** @type {(folder: string, game: Game) => Promise<Packing>} */
async function packPlain(folder, game) {
  const wasm = whole(game.wasm);
  const script = plainScript(game, wasm);
  return { ...(await zipPage(folder, script)), isPlain: true, verify: () => verify(script, game.script, wasm) };
}

/** @type {(folder: string, payload: import('./compress.mjs').Payload, settings: import('./settings.mjs').Settings) => Promise<Packing>} */
export async function packWith(folder, payload, settings) {
  const script = await compress(payload, settings);
  const check = () => verify(script, payload.script, payload.rebuilt);
  return { ...(await zipPage(folder, script)), isPlain: false, verify: check };
}

/**
 * @param {string} folder
 * @param {Game} game
 * @param {string} pack a value of PACK, which docs/build.md lists
 * @param {number} limit in bytes
 * @returns {Promise<{chosen: Packing, smallest?: Packing}>} without the smallest, if PACK leaves it untried
 */
export async function choosePacking(folder, game, pack, limit) {
  if (pack === 'plain') return { chosen: await packPlain(folder, game) };
  const payload = payloadOf(game);
  const packed = await packWith(folder, payload, settingsFor(basename(folder)));
  if (pack === 'packed') return { chosen: packed };

  // In a very small game, the unpacker weighs more than it saves.
  const plain = await packPlain(folder, game);
  const smallest = plain.zip.length <= packed.zip.length ? plain : packed;
  if (pack === 'smallest' || smallest.zip.length > limit) return { chosen: smallest, smallest };
  if (plain.zip.length <= limit) return { chosen: plain, smallest };

  let chosen = smallest;
  for (const settings of QUICKER_SETTINGS) {
    const quicker = await packWith(folder, payload, settings);
    if (quicker.zip.length > limit) break;
    chosen = quicker;
  }
  return { chosen, smallest };
}
