// Compresses a game's script and wasm together, into a script that unpacks itself and runs.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { link, shrink } from './link.mjs';
import { encoder } from './packer/coder.mjs';
import { model } from './packer/model.mjs';
import { makePage } from './page.mjs';
import { CODE_SECTION, findSection } from './wasm.mjs';
import { zipOneFile } from './zip.mjs';

/**
 * @typedef {{script: string, wasm: string}} Payload Both have a character for each byte.
 * @typedef {typeof DEFAULT_SETTINGS} Settings The model's; packer/model.mjs explains each.
 */

export const DEFAULT_SETTINGS = {
  contexts: [258, 28, 84, 279, 4, 20, 2, 0, 3, 68, 215, 5460, 16, 6, 9, 1],
  firstWeight: 0.057,
  learningRate: 0.0006,
  patience: 4,
  caution: 0.03,
};

/** Where `make squeeze` saves a game's own settings. @param {string} game */
export const settingsFile = (game) => fileURLToPath(new URL(`settings/${game}.json`, import.meta.url));

/** @type {(game: string) => Settings} */
export function settingsFor(game) {
  const file = settingsFile(game);
  if (!existsSync(file)) return DEFAULT_SETTINGS;
  try {
    return { ...DEFAULT_SETTINGS, ...JSON.parse(readFileSync(file, 'utf8')) };
  } catch {
    throw new Error(`${file} is not valid JSON. Delete it, and run \`make squeeze\` for a new one.`);
  }
}

/**
 * @param {string} folder holds `game.wasm`, and what `link` needs
 * @returns {Promise<Payload>}
 */
export async function readPayload(folder) {
  const wasm = readFileSync(join(folder, 'game.wasm')).toString('latin1');
  // The unpacker passes the script all of the bytes, as `B`.
  return { script: await link(folder, `new Uint8Array(B.slice(-${wasm.length}))`), wasm };
}

/**
 * The model's arguments, after the first.
 * @type {(payload: Payload, settings: Settings) => [number[], number, number, number, number, number, number, number]}
 */
function modelArguments({ script, wasm }, { contexts, firstWeight, learningRate, patience, caution }) {
  const code = findSection(Buffer.from(wasm, 'latin1'), CODE_SECTION);
  const [start, end] = [script.length + code.start, script.length + code.end];
  return [contexts, script.length + wasm.length, start, end, firstWeight, learningRate, patience, caution];
}

/** @type {(payload: Payload, settings: Settings, visit: (bit: number, chanceOfOne: number, byte: number) => void) => void} */
function eachBit(payload, settings, visit) {
  const bytes = Buffer.from(payload.script + payload.wasm, 'latin1');
  let place = 0;
  /** @param {number} chanceOfOne */
  const nextBit = (chanceOfOne) => {
    const bit = (bytes[place >> 3] >> (7 - (place & 7))) & 1;
    visit(bit, chanceOfOne, place++ >> 3);
    return bit;
  };
  model(nextBit, ...modelArguments(payload, settings));
}

/**
 * What each byte of the script, and then of the wasm, weighs once compressed, in bytes.
 * @type {(payload: Payload, settings: Settings) => Float64Array}
 */
export function byteCosts(payload, settings) {
  const costs = new Float64Array(payload.script.length + payload.wasm.length);
  eachBit(payload, settings, (bit, chanceOfOne, byte) => {
    costs[byte] -= Math.log2(bit ? chanceOfOne : 1 - chanceOfOne) / 8;
  });
  return costs;
}

/**
 * @param {Payload} payload
 * @param {Settings} settings
 * @returns {Promise<{script: string, noise: string}>} `noise` is the compressed data, inside `script`
 */
export async function unpacker(payload, settings) {
  const { write, finish } = encoder();
  eachBit(payload, settings, write);
  const noise = finish();

  // `t` is the compressed text, which the timer below passes in.
  const contents = `
    import { decoder } from './packer/coder.mjs';
    import { model } from './packer/model.mjs';
    const bytes = model(decoder(t), ${JSON.stringify(modelArguments(payload, settings)).slice(1, -1)});
    Function('B', String.fromCharCode(...bytes.slice(0, ${payload.script.length})))(bytes);`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, write: false, format: 'esm' });
  const unpack = await shrink(outputFiles[0].text);
  // Unpacking takes a moment, so it waits until the page has been painted in its own colour.
  return { script: `requestAnimationFrame(t=>setTimeout(t=>{${unpack}},0,"${noise}"))`, noise };
}

/**
 * The game's page around `script`, and its zip.
 * @type {(folder: string, script: string) => Promise<{page: Buffer, zip: Uint8Array}>}
 */
export async function zipPage(folder, script) {
  const page = Buffer.from(await makePage(folder, script));
  return { page, zip: await zipOneFile('index.html', page) };
}
