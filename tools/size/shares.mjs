// Shares out a zip's bytes among the parts of the game. docs/bytes.md explains the method.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decode } from '@jridgewell/sourcemap-codec';
import { byteCosts, readPayload, settingsFor, unpacker, zipPage } from '../build/compress.mjs';
import { CODE_SECTION, DATA_SECTION, findSection, span } from '../build/wasm.mjs';

/** @param {Iterable<number>} values */
const sum = (values) => [...values].reduce((total, value) => total + value, 0);

/**
 * Who answers for each byte of the twin.
 * @type {(wasm: Buffer, map: {sources: string[], mappings: string}) => string[]}
 */
function ownersOf(wasm, { sources, mappings }) {
  const [segments = []] = decode(mappings);
  const marks = new Map(segments.flatMap(([at, source]) => (source === undefined ? [] : [[at, sources[source]]])));
  const owners = Array(wasm.length).fill('headers');
  const [data, code] = [findSection(wasm, DATA_SECTION), findSection(wasm, CODE_SECTION)];
  owners.fill('data', data.header, data.end);
  // The code is a count, then each function after its length.
  for (let [at] = span(wasm, code.start); at < code.end; ) {
    const [, functionEnd] = span(wasm, at);
    // What wasm-opt wrote has no mark, and goes with the code before it in the same function.
    let owner = [...marks].find(([mark]) => mark >= at && mark < functionEnd)?.[1] ?? 'libraries';
    for (; at < functionEnd; at++) owners[at] = owner = marks.get(at) ?? owner;
  }
  return owners;
}

/**
 * @param {string} folder a build's work folder, with its twin
 * @param {number} zipBytes
 * @returns {Promise<[owner: string, bytes: number][]>} adding up to `zipBytes`. An owner is a part,
 *   then for code a space and a function.
 */
export async function shares(folder, zipBytes) {
  const [payload, settings] = [await readPayload(folder), settingsFor(basename(folder))];
  /** @param {string} script */
  const weigh = async (script) => (await zipPage(folder, script)).zip.length;
  const { script, noise } = await unpacker(payload, settings);
  const [page, withUnpacker] = [await weigh(''), await weigh(script.replace(noise, ''))];

  const twin = readFileSync(join(folder, 'twin/game.wasm'));
  const owners = ownersOf(twin, JSON.parse(readFileSync(join(folder, 'twin/game.map'), 'utf8')));
  const costs = byteCosts({ ...payload, wasm: twin.toString('latin1') }, settings);
  const scale = (zipBytes - withUnpacker) / sum(costs);

  const bytes = new Map(Object.entries({ page, unpacker: withUnpacker - page }));
  costs.forEach((cost, index) => {
    const owner = owners[index - payload.script.length] ?? 'JavaScript';
    bytes.set(owner, (bytes.get(owner) ?? 0) + cost * scale);
  });
  return [...bytes];
}
