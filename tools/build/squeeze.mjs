// Searches for the packer's best contexts for one game, and saves them for its later builds.
//   node tools/build/squeeze.mjs <work folder>        TRIES=n sets how long the search goes on
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { grouped, main } from '../lib/cli.mjs';
import { costs, stagesFor } from './compress.mjs';
import { packWith, payloadOf, readGame } from './packings.mjs';
import { FEATURE_COUNTS, settingsFile, settingsFor } from './settings.mjs';

const DEFAULT_TRIES = 400;
const REPORTS = 20;
/** What a digit of a mask weighs in the zip. */
const BYTES_PER_DIGIT = 0.5;

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/** One mask gains or loses a feature, or becomes nearly a copy of another. @type {(masks: number[], features: number) => number[]} */
function vary(masks, features) {
  const index = below(masks.length);
  return masks.with(index, masks[below(3) ? index : below(masks.length)] ^ (1 << below(features)));
}

await main(async (folder) => {
  const tries = Number(process.env.TRIES || DEFAULT_TRIES);
  if (!Number.isInteger(tries) || tries < 1) throw new Error('TRIES must be a whole number above 0, as in TRIES=400.');
  const game = basename(folder);
  const [payload, first] = [payloadOf(await readGame(folder)), settingsFor(game)];
  const stages = await stagesFor(payload, first);
  // Each kind of mask is tried on its own part alone, which is quicker.
  const parts = { bytes: { ...payload, tokens: [], starts: [] }, code: { ...payload, script: '', head: [], tail: [] } };
  /** @type {(kind: keyof typeof parts, settings: typeof first) => number} */
  const estimate = (kind, settings) =>
    [...costs(parts[kind], stages, settings).values()].reduce((sum, cost) => sum + cost) +
    BYTES_PER_DIGIT * `${settings[kind]}`.length;

  const least = { bytes: estimate('bytes', first), code: estimate('code', first) };
  let [best, gain] = [first, 0];
  for (let tried = 1; tried <= tries; tried++) {
    const kind = below(3) ? 'code' : 'bytes';
    const settings = { ...best, [kind]: vary(best[kind], FEATURE_COUNTS[kind]) };
    const bytes = estimate(kind, settings);
    if (bytes < least[kind]) [best, gain, least[kind]] = [settings, gain + least[kind] - bytes, bytes];
    if (tried % Math.ceil(tries / REPORTS) === 0)
      console.log(`${tried} of ${tries} tries: about ${gain | 0} bytes less.`);
  }

  /** @param {typeof first} settings */
  const zipBytes = async (settings) => (await packWith(folder, payload, settings)).zip.length;
  const saved = (await zipBytes(first)) - (await zipBytes(best));
  if (saved <= 0) return console.log('Found nothing smaller, and changed nothing.');
  const file = settingsFile(game);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify({ bytes: best.bytes, code: best.code })}\n`);
  console.log(`Saved ${grouped(saved)} bytes. Commit ${relative('.', file)}: ${game}'s smallest zip now uses it.`);
});
