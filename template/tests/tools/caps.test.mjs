// What the template promises about bytes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBuild, succeeds, weighGame } from '../../../tests/browser/helpers/build.mjs';
import { listGames, readText } from '../../../tools/lib/project.mjs';
import { buildFixture, buildSource, Scratch } from '../scratch.mjs';

const CAPS = { starter: 8200, pinball: 13312, pool: 13312 };

for (const [name, cap] of Object.entries(CAPS)) {
  test(`${name} zips to at most ${cap} bytes`, async () => {
    assert.ok(listGames().includes(name), `src/lib.rs does not list ${name}`);
    const bytes = await weighGame(name);
    assert.ok(bytes <= cap, `it is ${bytes}`);
  });
}

test('a game that only draws a shape zips to at most 3000 bytes', async () => {
  const { bytes } = await buildFixture('shape', undefined, 'smallest');
  assert.ok(bytes <= 3000, `it is ${bytes}`);
});

test("pinball's zip is the same with or without pool", async () => {
  const scratch = new Scratch();
  scratch.edit('src/lib.rs', /^ *"pool" =>.*\n/m, '');
  scratch.edit('src/games/mod.rs', 'pub mod pool;\n', '');
  succeeds(scratch.make('GAME=pinball', 'PACK=smallest'));
  assert.equal((await readBuild(scratch.path('dist/pinball.zip'))).bytes, await weighGame('pinball'));
});

test('logs, the overlay and panic messages cost a release nothing', async () => {
  const plain = readText('src/games/starter.rs').replace(/^ *canvas\.overlay.*\n/m, '');
  const helped = plain
    .replace(/fn update.*/, '$& log!("{:?} {}", input.pointer(), 0.5);')
    .replace(/fn draw.*/, '$& canvas.overlay(&self.world);');
  assert.match(helped, /log!.*canvas\.overlay/s);
  const withoutHelp = (scratch) => {
    const panic = '#[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { core::arch::wasm32::unreachable() }';
    scratch.write(
      'src/platform/dev.rs',
      `#[macro_export] macro_rules! log { ($($all:tt)*) => {}; }
       pub fn log_line(_: core::fmt::Arguments) {}
       impl super::Canvas<'_> { pub fn overlay<T>(&self, _: &T) {} }
       #[cfg(target_arch = "wasm32")] ${panic}`,
    );
    scratch.write('src/platform/js/dev.js', '');
  };
  const [first, second] = [await buildSource('twin', helped), await buildSource('twin', plain, withoutHelp)];
  assert.equal(first.bytes, second.bytes);
  assert.ok(first.page.equals(second.page));
});
