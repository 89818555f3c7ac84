// What a release does when a game goes wrong, how it keeps time, and what the build will not let by.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readBuild, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { compress, verify } from '../../../tools/build/compress.mjs';
import { trimGlue } from '../../../tools/build/glue.mjs';
import { payloadOf, readGame } from '../../../tools/build/packings.mjs';
import { QUICKER_SETTINGS } from '../../../tools/build/settings.mjs';
import { fails, Scratch } from '../scratch.mjs';
import { open, scriptOf } from './stage.mjs';

const RISKY = `use crate::prelude::*;
#[repr(C)] pub struct Risky { cells: [u32; 4], next: u32, steps: f32, world: World<4> }
impl Game for Risky {
    const TITLE: &str = "Risky";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(16.0, 9.0);
    fn new() -> Self {
        Self { cells: [0; 4], next: 1, steps: 0.0, world: *core::hint::black_box(Box::new(World::new(Vec2::ZERO))) }
    }
    fn update(&mut self, input: &Input) {
        let held = |code| input.key(Key(code)).held();
        self.world.step();
        self.steps += 1.0;
        self.cells[core::hint::black_box(if held("KeyI") { 4 } else { 0 })] = 999;
        assert!(!held("KeyA"));
        self.next = Some(self.next).filter(|_| !held("KeyU")).unwrap();
    }
    fn draw(&self, canvas: &Canvas) {
        canvas.text(self.next, Vec2::ZERO, 1.0, Color::WHITE);
        canvas.circle(vec2(self.steps, canvas.lag()), 1.0, Color::WHITE);
    }
}`;

const scratch = new Scratch();
scratch.addGame('risky', RISKY);
succeeds(scratch.make('PACK=plain'));
const script = scriptOf((await readBuild(scratch.path('dist/risky.zip'))).page);
const work = join(scratch.env.CARGO_TARGET_DIR, 'games/risky');

for (const [fault, code] of Object.entries({ index: 'KeyI', assert: 'KeyA', unwrap: 'KeyU' })) {
  test(`a failed ${fault} stops the game in its zip`, async () => {
    const game = await open(script);
    for (const _ of [1, 2]) game.frame();
    game.send('keydown', { code });
    assert.throws(() => game.frame(), { name: 'RuntimeError', message: 'unreachable' });
    assert.ok(!game.isRunning());
    assert.deepEqual([...new Set(game.calls.flatMap((call) => call.match(/^fillText \S+/) ?? []))], ['fillText 1']);
  });
}

/** The `updates` and `lag` of each of a screen's frames, on a clock that is rounded down to whole milliseconds. */
async function frameTimes(hertz, phaseMs, seconds) {
  const game = await open(script);
  // One odd frame first, as after loading.
  game.frame(990);
  for (let frame = 0; frame <= seconds * hertz; frame++)
    game.frame(Math.floor(1000 + phaseMs + (frame * 1000) / hertz));
  const drawn = game.calls.filter((call) => call.startsWith('arc ')).map((call) => call.split(' ').map(Number));
  return drawn.slice(2).map(([, steps, lag], index) => ({ updates: steps - drawn[index + 1][1], lag }));
}

test('at 60 and 30 Hz on a 1 ms clock, every frame has the same updates, at any phase', async () => {
  for (const hertz of [60, 30]) {
    for (let phaseMs = 0; phaseMs < 17; phaseMs += 0.7) {
      const counts = new Set((await frameTimes(hertz, phaseMs, 1)).map(({ updates }) => updates));
      assert.deepEqual([...counts], [60 / hertz], `${hertz} Hz, from ${phaseMs} ms`);
    }
  }
});

test('at any other rate the game keeps time, and never skips an update only to double another', async () => {
  for (const hertz of [50, 59, 59.94, 60.05, 61, 75, 90, 120, 144, 240]) {
    const seconds = hertz < 62 ? 40 : 4;
    const frames = await frameTimes(hertz, 7.3, seconds);
    const counts = frames.map(({ updates }) => updates);
    const total = counts.reduce((sum, count) => sum + count);
    assert.ok(Math.abs(total - (60 * frames.length) / hertz) < 1.2, `${total} updates at ${hertz} Hz`);
    assert.deepEqual(new Set(counts), new Set([Math.floor(60 / hertz), Math.ceil(60 / hertz)]), `${hertz} Hz`);
    assert.ok(frames.every(({ lag }) => lag >= 0 && lag <= 1));
  }
});

test('a build that does not unpack to a valid wasm fails', async () => {
  const payload = payloadOf(await readGame(work));
  const packed = await compress({ ...payload, head: payload.head.with(20, 0) }, QUICKER_SETTINGS.at(-1));
  for (const wasm of [payload.rebuilt, payload.rebuilt.with(20, 0)]) {
    assert.throws(() => verify(packed, payload.script, wasm), /did not get back what it packed/);
  }
});

test("each cut in wasm-bindgen's output fails if it does not match", () => {
  const glue = readFileSync(join(work, 'game_bg.js'), 'utf8');
  const exports = Object.fromEntries(JSON.parse(readFileSync(join(work, 'names.json'), 'utf8')).exports);
  assert.doesNotMatch(trimGlue(glue, exports, Buffer.alloc(0)), /let heap =|let cachedTextDecoder|wasm\.memory/);
  for (const name of ['heap_next', 'getStringFromWasm0', 'cachedTextDecoder', 'wasm.memory']) {
    assert.throws(
      () => trimGlue(glue.replaceAll(name, `${name}2`), exports, Buffer.alloc(0)),
      /wasm-bindgen's output/,
      name,
    );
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
