// Shows where the bytes of a game's zip went, and what has changed.
//   node tools/size/size.mjs <work folder> <limit in bytes>
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLean } from '../build/glue.mjs';
import { choosePacking, readGame } from '../build/packings.mjs';
import { readRecords, remember } from '../build/record.mjs';
import { describeBuild } from '../build/report.mjs';
import { grouped, main } from '../lib/cli.mjs';
import { shares } from './shares.mjs';
import { OBJECTS_TRAP, TRAPS } from './traps.mjs';

/** @import {Build} from '../build/record.mjs' */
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

/** @type {(folder: string, build: Build & {smallest: number}, limit: number) => void} */
function printTotal(folder, build, limit) {
  const bytes = build.smallest;
  const columns = (/** @type {number} */ count) => Math.floor((BAR_WIDTH * count) / Math.max(bytes, limit));
  const bar = `[${'#'.repeat(columns(Math.min(bytes, limit))).padEnd(columns(limit), '.')}]`.padEnd(BAR_WIDTH + 2, '!');
  console.log(`${bar}\n${describeBuild(build, limit)}`);
  const previous = remember(`${folder}.sizes.json`, bytes);
  if (previous) console.log(`${signed(bytes - previous)} since the last different build.`);
}

await main(async (folder, limit) => {
  const [build, game] = [readRecords(folder)[0], await readGame(folder)];
  const smallest = build.smallest ?? (await choosePacking(folder, game, 'smallest', 0)).chosen.zip.length;
  const owners = await shares(folder, game, smallest);
  const parts = byPart(owners);
  const earlier = remember(`${folder}.parts.json`, parts);
  printTotal(folder, { ...build, smallest }, Number(limit));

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
  if (!isLean(readFileSync(join(folder, 'game_bg.js'), 'utf8'))) {
    console.log(`\nTrap: ${OBJECTS_TRAP.name} cross into Rust. Each kind needs glue, and the first a table of them.`);
    console.log(`  ${OBJECTS_TRAP.remedy}`);
  }
});
