// Compresses a game's script and wasm together with Roadroller, into a script that unpacks itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Packer } from 'roadroller';
import { link } from './link.mjs';

/** Roadroller's search is random, so its settings are fixed here: the same source, the same zip. */
export const DEFAULT_SETTINGS = {
  sparseSelectors: [0, 1, 2, 3, 5, 6, 7, 13, 25, 42, 57, 140],
  precision: 16,
  modelMaxCount: 4,
  modelRecipBaseCount: 30,
  recipLearningRate: 700,
};

/** @typedef {import('roadroller').PackerOptions} Settings */

/**
 * The script and the wasm as one string, a character for each byte.
 * @param {string} folder holds `game.wasm`, and what `link` needs
 */
export async function readPayload(folder) {
  const wasm = readFileSync(join(folder, 'game.wasm')).toString('latin1');
  // `payload` is the variable that `unpacker` evaluates the script beside.
  const script = await link(folder, `Uint8Array.from(payload.slice(-${wasm.length}), (byte) => byte.charCodeAt())`);
  return { script, wasm };
}

/** @type {(payload: {script: string, wasm: string}, settings: Settings) => Packer} */
export function makePacker({ script, wasm }, settings) {
  const input = /** @type {import('roadroller').Input} */ ({ data: script + wasm, type: 'text', action: 'return' });
  return new Packer([input], { maxMemoryMB: 50, ...settings });
}

/**
 * @param {{script: string, wasm: string}} payload
 * @param {Settings} settings
 * @returns {{script: string, noise: string}} `noise` is the compressed data, inside `script`
 */
export function unpacker(payload, settings) {
  const { firstLine, secondLine } = makePacker(payload, settings).makeDecoder();
  // Unpacking takes a moment, so it waits until the page has been painted in its own colour.
  const unpack = `payload=>eval((payload=${firstLine}${secondLine}).slice(0,-${payload.wasm.length}))`;
  return { script: `requestAnimationFrame(e=>setTimeout(${unpack}))`, noise: firstLine };
}
