// Spare bytes go on the start, and the verbs that look at a zip leave it as it is.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { choosePacking, packWith, payloadOf, readGame } from '../../../tools/build/packings.mjs';
import { QUICKER_SETTINGS } from '../../../tools/build/settings.mjs';
import { grouped } from '../../../tools/lib/cli.mjs';
import { Scratch } from '../scratch.mjs';
import { open, play, scriptOf } from './stage.mjs';

const LIMIT = 13000;
const scratch = new Scratch();
const report = succeeds(scratch.make('GAME=starter', `LIMIT=${LIMIT}`));
const work = join(scratch.env.CARGO_TARGET_DIR, 'games/starter');
const shipped = () => readFileSync(scratch.path('dist/starter.zip'));
const game = await readGame(work);
const { chosen: plain, smallest } = await choosePacking(work, game, 'quickest', LIMIT);

/** Starts a page, and gives the megabytes of the unpacker's tables, once it is sure that they were let go. */
async function megabytesToUnpack({ page }) {
  const [tables, sizes] = [[], []];
  const watched = (type) =>
    new Proxy(type, {
      construct(_, args) {
        const table = new type(...args);
        tables.push(new WeakRef(table));
        sizes.push(table.byteLength);
        return table;
      },
    });
  const running = await open(scriptOf(page), { Float32Array: watched(Float32Array), Int32Array: watched(Int32Array) });
  setFlagsFromString('--expose-gc');
  // The optimiser holds the unpacker for as long as it is at work on it.
  for (let tries = 0; tries < 50 && tables.some((table) => table.deref()); tries++) {
    await setTimeout(50);
    runInNewContext('gc')();
  }
  assert.ok(running.isRunning() && tables.every((table) => !table.deref()));
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

test('a game with room ships with no unpacker, and make reports the room left from its smallest zip', async () => {
  assert.deepEqual(shipped(), plain.zip);
  assert.deepEqual([await megabytesToUnpack(plain), await megabytesToUnpack(smallest)], [0, 128]);
  const [least, bytes] = [smallest.zip.length, plain.zip.length];
  assert.ok(report.includes(`starter: ${grouped(least)} of 13,000 bytes, ${grouped(LIMIT - least)} left.`), report);
  assert.ok(report.includes(`is ${grouped(bytes)} bytes: it spends ${grouped(bytes - least)} spare bytes`), report);
});

test('with 1,000 bytes spare, the quickest packing that fits is chosen, takes 16 MB and plays the same', async () => {
  const [payload, limit, weights] = [payloadOf(game), smallest.zip.length + 1000, []];
  for (const settings of QUICKER_SETTINGS) {
    const packing = await packWith(work, payload, settings);
    packing.verify();
    weights.push(packing.zip.length);
  }
  assert.deepEqual(
    weights,
    weights.toSorted((a, b) => a - b),
  );
  const { chosen } = await choosePacking(work, game, 'quickest', limit);
  assert.equal(
    chosen.zip.length,
    weights.findLast((bytes) => bytes <= limit),
  );
  assert.equal(await megabytesToUnpack(chosen), 16);
  assert.deepEqual(await play(scriptOf(chosen.page), 20), await play(scriptOf(plain.page), 20));
});

test('other verbs leave a zip as it is, and after a change to anything that it was made from, pack it as before', () => {
  const builtAt = () => statSync(join(work, 'started')).mtimeMs;
  const refresh = (...settings) => succeeds(scratch.make('current-zip', 'GAME=starter', ...settings));
  const first = builtAt();
  assert.match(refresh('LIMIT=7000', 'PACK=smallest'), /is up to date, and stays as it is/);
  assert.deepEqual([builtAt(), shipped()], [first, plain.zip]);

  const files = ['src/math.rs', 'src/platform/js/loop.js', 'index.html', 'Cargo.toml', 'tools/build/zip.mjs'];
  const isCurrent = `import { isCurrent, readRecords } from './tools/build/record.mjs';
    console.log(isCurrent(readRecords(process.argv[1])[0]));`;
  const ask = () => succeeds(scratch.run('node', ['--input-type=module', '--eval', isCurrent, work])).trim();
  for (const file of [...files, 'dist/starter/index.html']) {
    const text = scratch.read(file);
    scratch.write(file, `${text}\n`);
    assert.equal(ask(), 'false', file);
    scratch.write(file, text);
  }
  assert.equal(ask(), 'true');

  scratch.edit('index.html', '<title>', '$&Changed');
  assert.match(refresh(), / of 13,000 bytes/);
  assert.match(scratch.read('dist/starter/index.html'), /Changed/);
});
