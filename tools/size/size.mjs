// Shows where the bytes of a game's zip went, and what has changed.
//   node tools/size/size.mjs <work folder> <limit in bytes>
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { grouped, main } from '../lib/cli.mjs';
import { shares } from './shares.mjs';
import { TRAPS } from './traps.mjs';

/** @typedef {Record<string, number>} Parts */

const BAR_WIDTH = 60;
const FUNCTIONS_SHOWN = 10;
/** A stray helper from a trap's files is not worth a warning. */
const MIN_TRAP_BYTES = 50;

/** A part goes in the first group that it matches. */
const GROUPS = {
  physics: /^(physics\/|math\.rs)/,
  platform: /^(platform\/|lib\.rs|JavaScript)/,
  'page and unpacker': /^(page|unpacker|headers)$/,
  'your game': /./,
};

/** @param {number} change */
const signed = (change) => (change > 0 ? '+' : '') + grouped(change);
/** @param {string} part */
const groupOf = (part) => Object.entries(GROUPS).find(([, parts]) => parts.test(part))?.[0];
/** @param {[string, number][]} rows */
const heaviestFirst = (rows) => rows.toSorted(([, a], [, b]) => b - a);
/** @type {(name: string, bytes: number, change?: number) => void} */
const printRow = (name, bytes, change) =>
  console.log(`${grouped(Math.round(bytes)).padStart(7)} ${(change ? signed(change) : '').padStart(7)}  ${name}`);

/**
 * Rounds the running total rather than each part, so that the parts still add up.
 * @type {(owners: [string, number][]) => Parts}
 */
function byPart(owners) {
  /** @type {Parts} */
  const parts = {};
  let total = 0;
  for (const [owner, bytes] of owners.toSorted()) {
    const [part] = owner.split(' ');
    parts[part] = (parts[part] ?? 0) + Math.round(total + bytes) - Math.round(total);
    total += bytes;
  }
  return parts;
}

/**
 * Saves these parts, and returns the last ones that were different.
 * @type {(file: string, parts: Parts) => Parts | undefined}
 */
function remember(file, parts) {
  const history = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  if (!isDeepStrictEqual(history[0], parts)) history.unshift(parts);
  writeFileSync(file, JSON.stringify(history.slice(0, 2)));
  return history[1];
}

/** @type {(folder: string, bytes: number, limit: number) => void} */
function printTotal(folder, bytes, limit) {
  const columns = (/** @type {number} */ count) => Math.floor((BAR_WIDTH * count) / Math.max(bytes, limit));
  const bar = `[${'#'.repeat(columns(Math.min(bytes, limit))).padEnd(columns(limit), '.')}]`.padEnd(BAR_WIDTH + 2, '!');
  const room = bytes > limit ? `${grouped(bytes - limit)} over` : `${grouped(limit - bytes)} left`;
  console.log(`${bar}\n${basename(folder)}: ${grouped(bytes)} of ${grouped(limit)} bytes, ${room}.`);
  const previous = statSync(`${folder}.previous.zip`, { throwIfNoEntry: false });
  if (previous) console.log(`${signed(bytes - previous.size)} since the last different build.`);
}

await main(async (folder, limit) => {
  const { size } = statSync(`${folder}.latest.zip`);
  const owners = await shares(folder, size);
  const parts = byPart(owners);
  const earlier = remember(`${folder}.parts.json`, parts);
  printTotal(folder, size, Number(limit));

  console.log(`\nEstimated zipped bytes by part${earlier ? ', and the change since `make size` last differed' : ''}:`);
  const gone = Object.fromEntries(Object.keys(earlier ?? {}).map((part) => [part, 0]));
  const rows = heaviestFirst(Object.entries({ ...gone, ...parts }));
  for (const group of ['your game', 'physics', 'platform', 'page and unpacker']) {
    const names = rows.map(([part]) => part).filter((part) => groupOf(part) === group);
    const total = (/** @type {Parts} */ of, some = names) => some.reduce((sum, part) => sum + (of[part] ?? 0), 0);
    printRow(`${group}:`, total(parts), earlier && total(parts) - total(earlier));
    for (const part of names)
      printRow(`  ${part}`, parts[part] ?? 0, earlier && total(parts, [part]) - total(earlier, [part]));
  }

  console.log('\nLargest functions, wherever they were inlined:');
  for (const [owner, bytes] of heaviestFirst(owners.filter(([owner]) => owner.includes(' '))).slice(
    0,
    FUNCTIONS_SHOWN,
  )) {
    printRow(owner.replace(/(\S+) (.*)/, '$2 in $1'), bytes);
  }

  for (const { name, remedy } of TRAPS.filter(({ name }) => parts[name] >= MIN_TRAP_BYTES)) {
    const [code, data] = [parts[name], parts.data ?? 0].map((bytes) => `${(bytes / 1000).toFixed(1)} KB`);
    console.log(`\nTrap: ${name} costs about ${code} of code, and its tables are in the ${data} of data.`);
    console.log(`  ${remedy}`);
  }
});
