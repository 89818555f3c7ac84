// `make size` and `make squeeze`.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { readText } from '../../../tools/lib/project.mjs';
import { OBJECTS_TRAP, TRAPS } from '../../../tools/size/traps.mjs';
import { fails, Scratch } from '../scratch.mjs';

const scratch = new Scratch();
const source = readText('template/tests/fixtures/shape.rs').replace('2.0, Color', 'radius::of(canvas.lag()), Color');
scratch.addGame('dot', `${source}\nmod radius;\n`);
const setRadius = (code) =>
  scratch.write('src/games/dot/radius.rs', `#[inline(always)] pub fn of(x: f32) -> f32 { ${code} }`);
const zipBytes = () => statSync(scratch.path('dist/dot.zip')).size;
const number = (text) => Number(text.replaceAll(',', ''));

/** Runs `make size`, and makes sure that its parts add up to the zip. */
function size(...settings) {
  const output = succeeds(scratch.make('size', 'PACK=smallest', ...settings));
  const rows = [...output.split('Largest functions')[0].matchAll(/^ +([\d,]+) +([+-][\d,]+)? +([^\s:]\S*[^\s:])$/gm)];
  const parts = Object.fromEntries(rows.map(([, bytes, change = '0', part]) => [part, [bytes, change].map(number)]));
  const total = Object.values(parts).reduce((sum, [bytes]) => sum + bytes, 0);
  assert.equal(total, zipBytes(), output);
  const groups = [...output.matchAll(/^ +([\d,]+) +(?:[+-][\d,]+)? +([a-z ]+):$/gm)];
  assert.deepEqual(
    groups.map(([, , name]) => name),
    ['your game', 'physics', 'platform', 'page and unpacker'],
  );
  assert.equal(
    groups.reduce((sum, [, bytes]) => sum + number(bytes), 0),
    total,
    output,
  );
  return { output, parts, total };
}

test('growth in an inlined module shows under its name, and again at a second look', () => {
  // With the physics, the game is large enough for the packer, and has checks that may panic.
  const physics = `{ use crate::prelude::*; let mut world = World::<4>::new(vec2(0.0, x));
    let id = world.add(Body::dynamic(Shape::circle(x))).unwrap(); world.step(); world[id].spin }`;
  setRadius(physics);
  const before = size();
  assert.match(before.output, /^\[#+\.+\]\ndot: [\d,]+ of 13,312 bytes, [\d,]+ left/m);
  for (const part of ['page', 'unpacker', 'JavaScript']) assert.ok(before.parts[part][0] > 100, part);
  assert.doesNotMatch(before.output, /Trap|panic|dev\.rs/);

  const terms = Array.from({ length: 80 }, (_, index) => Math.sin(index + 1).toFixed(6));
  setRadius(terms.reduce((sum, term) => `(${sum}) * x + ${term}`, physics));
  const after = size();
  const growth = after.total - before.total;
  const [, change] = after.parts['games/dot/radius.rs'];
  assert.ok(growth > 200 && Math.abs(change - growth) < 0.15 * growth, after.output);
  assert.ok(after.output.includes(`+${growth} since the last different build`), after.output);
  assert.match(after.output, /inlined:\n.* of in games\/dot\/radius\.rs/);
  const again = size().output;
  assert.ok(again.startsWith('[#') && after.output.endsWith(again), `it built again: ${again}`);
});

test('every trap is named with its remedy, also over the limit', () => {
  setRadius(`let text = alloc::format!("{x} {:#x?}", (x as u64, [x as i32])).to_uppercase();
    let mut bytes = text.clone().into_bytes();
    bytes.sort_unstable();
    core::hint::black_box(js_sys::Array::new());
    text.parse::<f32>().unwrap() % f32::from(bytes[0])`);
  const { output, parts } = size('LIMIT=3000');
  assert.match(output, /^\[#+\]!+\ndot: [\d,]+ of 3,000 bytes, [\d,]+ over/m);
  for (const { name, remedy } of TRAPS)
    assert.ok(output.includes(`Trap: ${name} costs`) && output.includes(remedy), output);
  assert.ok(output.includes(OBJECTS_TRAP.remedy), output);
  assert.match(output, /float_to_decimal\w+ in core::fmt/);
  assert.ok(parts['core::fmt'][0] > 3000, output);
});

test('make squeeze saves settings that later builds repeat', () => {
  setRadius('x');
  // Settings this poor leave the random search no way to miss a gain.
  scratch.write('tools/build/settings/dot.json', JSON.stringify({ bytes: Array(6).fill(0), code: Array(6).fill(0) }));
  succeeds(scratch.make('PACK=packed'));
  const before = zipBytes();
  assert.match(succeeds(scratch.make('squeeze', 'TRIES=30')), /2 of 30 tries.*30 of 30 tries.*Saved \d+ bytes/s);
  const squeezed = scratch.read('dist/dot/index.html');
  assert.ok(zipBytes() < before);
  succeeds(scratch.make('PACK=packed'));
  assert.equal(scratch.read('dist/dot/index.html'), squeezed);
});

test('settings with a mask that the model could not finish are refused', () => {
  const script = "import('./tools/build/settings.mjs').then(({ settingsFor }) => settingsFor('dot'))";
  for (const mask of [-1, 2 ** 31]) {
    const settings = { bytes: Array(6).fill(mask), code: Array(6).fill(0) };
    scratch.write('tools/build/settings/dot.json', JSON.stringify(settings));
    fails(scratch.run('node', ['--eval', script]), /dot\.json is not as `make squeeze` writes it/);
  }
});
