// A packed game must do what the compiler's own wasm does, with wasm-bindgen's own glue, call for call.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readBuild, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { bundle } from '../../../tools/build/minify.mjs';
import { scriptOptions } from '../../../tools/build/script.mjs';
import { listGames, readText } from '../../../tools/lib/project.mjs';
import { Scratch } from '../scratch.mjs';
import { generate } from './generate.mjs';
import { play, scriptOf } from './stage.mjs';

const FRAMES = 300;

/** Binds a build's wasm again with nothing taken out, and makes a script of that. */
function plainScript(scratch, name) {
  const work = join(scratch.env.CARGO_TARGET_DIR, 'games', name);
  succeeds(scratch.run('bash', ['-c', '. tools/lib/toolchain.sh; rust_tool bindgen "$0" 33554432 dev', work]));
  const wasm = readFileSync(join(work, 'game_bg.wasm'));
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ module }) => module);
  const modules = [...new Set(imported)].filter((module) => module !== 'watchdog');
  const entry = `import { run } from 'platform/js/loop.js';
    import * as glue from './game_bg.js';
    ${modules.map((module, index) => `import * as module${index} from '${module}';`).join('')}
    const imports = { watchdog: { check() {} }, ${modules.map((module, index) => `'${module}': module${index}`)} };
    WebAssembly.instantiate(new Uint8Array([${[...wasm]}]), imports).then(({ instance }) => {
      glue.__wbg_set_wasm(instance.exports);
      instance.exports.__wbindgen_start();
      run(glue.start, glue.update, glue.draw, (error) => { throw error; });
    });`;
  return bundle(entry, work, scriptOptions(work));
}

/** Returns what the build printed. */
async function compare(name, source) {
  const scratch = new Scratch();
  if (source) scratch.addGame(name, source);
  const output = succeeds(scratch.make('zip', `GAME=${name}`, 'PACK=packed'));
  const packed = await play(scriptOf((await readBuild(scratch.path(`dist/${name}.zip`))).page), FRAMES);
  const plain = await play(await plainScript(scratch, name), FRAMES);
  assert.ok(new Set(plain).size > FRAMES, 'the game hardly moved');
  const first = plain.findIndex((call, index) => call !== packed[index]);
  assert.equal(packed[first], plain[first], `call ${first}`);
  assert.equal(packed.length, plain.length);
  return output;
}

const sampler = readText('template/tests/packer/sampler.rs');
const SOURCES = {
  ...Object.fromEntries(listGames().map((name) => [name, undefined])),
  cave_dash: readText('template/examples/cave_dash.rs'),
  sampler: sampler + generate(1, 30),
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} plays the same packed as plain`, async () =>
    assert.doesNotMatch(await compare(name, source), /plain bytes/));
}

test('SIMD instructions that the physics does not use are packed as symbols too, and play the same', async () => {
  const vectors = `#[inline(never)] #[target_feature(enable = "simd128")] fn generated(seed: u64) -> u64 {
    use core::arch::wasm32::*;
    u64x2_extract_lane::<1>(u16x8_add_sat(core::hint::black_box(u64x2_splat(seed)), u16x8_splat(9999)))
  }`;
  assert.doesNotMatch(await compare('vectors', sampler + vectors), /plain bytes/);
});

test('instructions that the packer does not know are packed as plain bytes, and play the same', async () => {
  const tailCalls = `#[inline(never)] #[target_feature(enable = "tail-call")] fn generated(seed: u64) -> u64 {
    if seed % 4 == 0 { seed } else { mixed(seed + 1) }
  }
  #[inline(never)] #[target_feature(enable = "tail-call")] fn mixed(seed: u64) -> u64 {
    if seed % 2 == 0 { generated(seed) } else { generated(seed + 1) }
  }`;
  assert.match(await compare('tail_calls', sampler + tailCalls), /packed as plain bytes/);
});
