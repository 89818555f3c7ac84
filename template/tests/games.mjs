// Runs the tests of the platform and the demos in one process, so that they share its browsers.
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';

async function load() {
  await setImmediate();
  for (const folder of ['platform', 'demos']) {
    const files = readdirSync(new URL(folder, import.meta.url)).filter((file) => file.endsWith('.test.mjs'));
    for (const file of files) await import(`./${folder}/${file}`);
  }
}

// Tests run in order, so this one holds back the rest until their builds, which block, are done.
const loaded = load();
test('every file of tests loads, and its games build', () => loaded);
