// Shares out a zip's bytes among the parts of the game. docs/bytes.md explains the method.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decode } from '@jridgewell/sourcemap-codec';
import { costs, stagesFor, wrap } from '../build/compress.mjs';
import { takeApart } from '../build/packer/symbols.mjs';
import { payloadOf } from '../build/packings.mjs';
import { settingsFor } from '../build/settings.mjs';
import { zipPage } from '../build/zip.mjs';

/**
 * @param {string} folder a build's work folder, with its twin
 * @param {import('../build/packings.mjs').Game} game
 * @param {number} zipBytes of its smallest zip
 * @returns {Promise<[owner: string, bytes: number][]>} adding up to `zipBytes`. An owner is a part,
 *   then for code a space and a function.
 */
export async function shares(folder, game, zipBytes) {
  const [payload, settings] = [payloadOf(game), settingsFor(basename(folder))];
  const stages = await stagesFor(payload, settings);
  /** @param {string} script */
  const weigh = async (script) => (await zipPage(folder, script)).zip.length;
  const [page, withUnpacker] = [await weigh(''), await weigh(wrap(stages, ''))];

  const twin = takeApart(readFileSync(join(folder, 'twin/game.wasm')));
  const { sources, mappings } = JSON.parse(readFileSync(join(folder, 'twin/game.map'), 'utf8'));
  const marks = new Map(decode(mappings)[0]?.map(([at, source]) => [at, sources[source ?? -1]]));
  const weighed = [...costs({ ...payload, ...twin }, stages, settings)];
  const scale = (zipBytes - withUnpacker) / weighed.reduce((total, [, cost]) => total + cost, 0);

  const bytes = new Map(Object.entries({ page, unpacker: withUnpacker - page }));
  let owner = '';
  for (const [from, cost] of weighed) {
    // What wasm-opt wrote has no mark, and goes with the code before it, or else with the next.
    const next = () => [...marks].find(([at, source]) => source && at >= Number(from))?.[1] ?? 'libraries';
    owner = typeof from === 'string' ? from : twin.starts.includes(from) ? next() : (marks.get(from) ?? owner);
    bytes.set(owner, (bytes.get(owner) ?? 0) + cost * scale);
  }
  return [...bytes];
}
