// Searches for the packer's best settings for one game, and saves them for its later builds.
//   node tools/build/squeeze.mjs <work folder>        TRIES=n sets how long the search goes on
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { grouped, main } from '../lib/cli.mjs';
import { byteCosts, readPayload, settingsFile, settingsFor, unpacker, zipPage } from './compress.mjs';

const DEFAULT_TRIES = 400;
/** How many places of the model's history a context can pick from. */
const HISTORY_PLACES = 15;
/** What a character of the settings weighs in the zip. */
const BYTES_PER_DIGIT = 0.7;

/** @type {<T>(items: readonly T[]) => T} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @type {(settings: import('./compress.mjs').Settings) => import('./compress.mjs').Settings} */
function vary(settings) {
  if (Math.random() < 0.2) {
    const name = anyOf(/** @type {const} */ (['firstWeight', 'learningRate', 'patience', 'caution']));
    return { ...settings, [name]: +(settings[name] * Math.exp(Math.random() - 0.5)).toPrecision(anyOf([1, 2])) };
  }
  const contexts = [...settings.contexts];
  const index = anyOf([...contexts.keys()]);
  // Recent places matter most, so they are tried most.
  const place = Math.floor(Math.random() * Math.random() * HISTORY_PLACES);
  contexts[index] = anyOf([contexts[index], contexts[index], anyOf(contexts)]) ^ (1 << place);
  return { ...settings, contexts };
}

await main(async (folder) => {
  const tries = Number(process.env.TRIES || DEFAULT_TRIES);
  if (!Number.isInteger(tries) || tries < 1)
    throw new Error('TRIES must be a whole number above 0, such as TRIES=400.');
  const game = basename(folder);
  const payload = await readPayload(folder);
  /** @param {import('./compress.mjs').Settings} settings */
  const estimate = (settings) =>
    byteCosts(payload, settings).reduce((sum, cost) => sum + cost) + BYTES_PER_DIGIT * JSON.stringify(settings).length;
  /** @param {import('./compress.mjs').Settings} settings */
  const zipBytes = async (settings) => {
    const { script } = await unpacker(payload, settings);
    return (await zipPage(folder, script)).zip.length;
  };

  const first = settingsFor(game);
  let best = { settings: first, bytes: estimate(first) };
  console.log(`Trying ${tries} settings for ${game}, at two or three a second...`);
  for (let tried = 0; tried < tries; tried++) {
    const settings = vary(best.settings);
    const bytes = estimate(settings);
    if (bytes < best.bytes) best = { settings, bytes };
  }

  const saved = (await zipBytes(first)) - (await zipBytes(best.settings));
  if (saved <= 0) return console.log('Found nothing smaller, and changed nothing.');
  const file = settingsFile(game);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(best.settings)}\n`);
  console.log(`Saved ${grouped(saved)} bytes. Commit ${relative('.', file)}: every build of ${game} now uses it.`);
});
