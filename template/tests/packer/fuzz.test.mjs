// The packer's rewriting of code, on seeded modules from binaryen's fuzzer: control flow that no compiler writes.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, succeeds, temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { takeApart } from '../../../tools/build/packer/symbols.mjs';
import { seeded } from './stage.mjs';

const SEEDS = 6 * Number(process.env.SOAK ?? 1);
const FEATURES = [
  '--mvp-features',
  '--enable-sign-ext',
  '--enable-simd',
  '--enable-nontrapping-float-to-int',
  '--enable-bulk-memory',
  '--enable-bulk-memory-opt',
];

function fuzzed(seed) {
  const [random, file] = [seeded(seed), join(temporaryFolder(), 'module')];
  writeFileSync(file, Buffer.from(Array.from({ length: 60000 }, () => random() * 256)));
  const options = [file, '--translate-to-fuzz', ...FEATURES, '--denan', '--coalesce-locals', '-o', `${file}.wasm`];
  succeeds(run('node', ['--liftoff-only', 'tools/node_modules/binaryen/bin/wasm-opt', ...options]));
  return readFileSync(`${file}.wasm`);
}

/** Calls every export, and lists the results, the traps and the calls to imports. */
function trace(wasm) {
  const [module, seen] = [new WebAssembly.Module(wasm), []];
  let imported = 0;
  const importOf =
    (place) =>
    (...args) =>
      void seen.push(`import ${place}: ${args}`);
  const exports = new WebAssembly.Instance(
    module,
    new Proxy({}, { get: () => new Proxy({}, { get: () => importOf(imported++) }) }),
  ).exports;
  for (const [name, work] of Object.entries(exports).filter(([, work]) => typeof work === 'function')) {
    try {
      seen.push(`${name} = ${work(...Array(work.length).fill('3'))}`);
    } catch (error) {
      seen.push(`${name} threw ${error.name}`);
    }
  }
  return seen;
}

for (let seed = 0; seed < SEEDS; seed++) {
  test(`module ${seed} does the same once rebuilt`, () => {
    const wasm = fuzzed(seed);
    const [{ rebuilt, tokens }, wanted] = [takeApart(wasm), trace(wasm)];
    assert.ok(tokens.length > 1000 && wanted.filter((line) => !line.includes('threw')).length > 10);
    assert.deepEqual(trace(rebuilt), wanted);
  });
}
