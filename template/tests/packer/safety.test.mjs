// What a release does when a game goes wrong, what unpacking costs, and what the build will not let by.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { readBuild, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { compress, readPayload } from '../../../tools/build/compress.mjs';
import { trimGlue } from '../../../tools/build/glue.mjs';
import { DEFAULT_SETTINGS } from '../../../tools/build/settings.mjs';
import { fails, Scratch } from '../scratch.mjs';
import { open, scriptOf } from './stage.mjs';

const RISKY = `use crate::prelude::*;
#[repr(C)] pub struct Risky { cells: [u32; 4], next: u32, world: World<4> }
impl Game for Risky {
    const TITLE: &str = "Risky";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(16.0, 9.0);
    fn new() -> Self {
        Self { cells: [0; 4], next: 1, world: *core::hint::black_box(Box::new(World::new(Vec2::ZERO))) }
    }
    fn update(&mut self, input: &Input) {
        let held = |code| input.key(Key(code)).held();
        self.world.step();
        self.cells[core::hint::black_box(if held("KeyI") { 4 } else { 0 })] = 999;
        assert!(!held("KeyA"));
        self.next = Some(self.next).filter(|_| !held("KeyU")).unwrap();
    }
    fn draw(&self, canvas: &Canvas) { canvas.text(self.next, Vec2::ZERO, 1.0, Color::WHITE); }
}`;

const scratch = new Scratch();
scratch.addGame('risky', RISKY);
succeeds(scratch.make());
const script = scriptOf((await readBuild(scratch.path('dist/risky.zip'))).page);
const work = join(scratch.env.CARGO_TARGET_DIR, 'games/risky');

for (const [fault, code] of Object.entries({ index: 'KeyI', assert: 'KeyA', unwrap: 'KeyU' })) {
  test(`a failed ${fault} stops the game in its zip`, async () => {
    const game = await open(script);
    for (const _ of [1, 2]) game.frame();
    game.send('keydown', { code });
    assert.throws(game.frame, { name: 'RuntimeError', message: 'unreachable' });
    assert.ok(!game.isRunning());
    assert.deepEqual([...new Set(game.calls.flatMap((call) => call.match(/^fillText \S+/) ?? []))], ['fillText 1']);
  });
}

test('unpacking takes at most 150 MB, and lets go of it', async () => {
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
  const game = await open(script, { Float32Array: watched(Float32Array), Int32Array: watched(Int32Array) });
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  assert.ok(megabytes > 10 && megabytes <= 150, `${megabytes} MB`);
  setFlagsFromString('--expose-gc');
  await setTimeout(10);
  runInNewContext('gc')();
  assert.ok(game.isRunning() && tables.every((table) => !table.deref()));
});

test('a build that does not unpack to a valid wasm fails', async () => {
  const payload = await readPayload(work);
  const changed = { ...payload, head: payload.head.with(20, 0) };
  await assert.rejects(compress(changed, DEFAULT_SETTINGS), /did not get back what it packed/);
  await assert.rejects(
    compress({ ...changed, rebuilt: payload.rebuilt.with(20, 0) }, DEFAULT_SETTINGS),
    /did not get back/,
  );
});

test("each cut in wasm-bindgen's output fails if it does not match", () => {
  const glue = readFileSync(join(work, 'game_bg.js'), 'utf8');
  const exports = Object.fromEntries(JSON.parse(readFileSync(join(work, 'names.json'), 'utf8')).exports);
  assert.doesNotMatch(trimGlue(glue, exports), /let heap =|let cachedTextDecoder|wasm\.memory/);
  for (const name of ['heap_next', 'getStringFromWasm0', 'cachedTextDecoder', 'wasm.memory']) {
    assert.throws(() => trimGlue(glue.replaceAll(name, `${name}2`), exports), /wasm-bindgen's output/, name);
  }
  for (const [file, text] of [
    ['map', '__abort_handler'],
    ['wasm', 'closure invoked'],
    ['wasm', 'reference-types'],
  ]) {
    const [path, before] = [join(work, `compiled.${file}`), readFileSync(join(work, `compiled.${file}`), 'latin1')];
    writeFileSync(path, before.replaceAll(text, text.toUpperCase()), 'latin1');
    fails(
      scratch.run('bash', ['-c', '. tools/lib/toolchain.sh; rust_tool bindgen "$0" 33554432 release', work]),
      /the wasm has no/,
    );
    writeFileSync(path, before, 'latin1');
  }
});

test('a world too big for the stack is refused when built', () => {
  scratch.edit('src/games/risky.rs', 'World<4>', 'World<20000>');
  fails(scratch.make(), /needs [\d.]+ MB of stack.*lower the N of World<N>/);
});
