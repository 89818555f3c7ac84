// A zip runs a game's own JavaScript as it was written, and says so when the game stops.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildFixture } from '../scratch.mjs';

/** Text, so that no formatter or linter makes it less ordinary. */
const FILES = {
  'src/old-package.js': `'use strict';
    exports.isStrict = () => { try { Object.freeze({}).x = 1; } catch { return true; } return false; };`,
  'src/ordinary.js': `import { isStrict } from 'old-package.js';
    if (localStorage.throwAtLoad) throw Error('at load');
    const seen = (window.seen = { isStrict: isStrict(), reads: 0 });
    const P = function () {};
    P.prototype.x = 7;
    seen.inherited = new P().x;
    const element = Object.defineProperty(document.createElement('p'), 'offsetWidth', { get: () => seen.reads++ });
    element.offsetWidth;
    try { window.nothing.there; seen.threw = false; } catch { seen.threw = true; }
    seen.string = String(Object.assign(document.createElement('p'), { valueOf: () => 1, toString: () => 'text' }));
    class Hero {}
    const jump = (height, unused) => height;
    seen.names = [new Hero().constructor.name, jump.name, jump.length];
    seen.tagged = ((parts) => parts.raw[0])\`é🎱\\n\`;
    seen.closing = String.raw\`</script><!--<script>'"\`;
    seen.ids = [B.id, D.id, E];
    addEventListener('DOMContentLoaded', () => { seen.loaded = true; });
    export const report = (text) => { seen.text = text; };`,
  'src/games/odd_sounds.rs': readText('template/tests/fixtures/odd_sounds.rs'),
};
const AS_WRITTEN = {
  isStrict: true,
  reads: 1,
  inherited: 7,
  threw: true,
  string: 'text',
  names: ['Hero', 'jump', 2],
  tagged: 'é🎱\\n',
  closing: `</script><!--<script>'"`,
  ids: ['B', 'D', 'mine'],
  loaded: true,
  text: '\ufeffmarked',
};

function prepare(scratch) {
  for (const [file, text] of Object.entries(FILES)) scratch.write(file, text);
  scratch.edit('index.html', '</body>', `<p id=B></p><p id=D></p><script>const E = 'mine';</script>`);
}
const [plain, packed] = [await buildFixture('hazards', prepare), await buildFixture('hazards', prepare, 'packed')];

function errorOfNextFrames() {
  try {
    spy.advance(2, 1000 / 60);
  } catch (error) {
    return `${error}`;
  }
}

/** Asserts that the page shows the line and nothing else, and has logged one error, which it takes away. */
async function assertStopped(game, error) {
  await game.until(() => document.querySelector('dialog'));
  const shown = () => [
    document.body.textContent,
    document.querySelector('dialog').clientHeight > 0,
    spy.waiting.length,
  ];
  assert.deepEqual(await game.evaluate(shown), ['The game has stopped', true, 0]);
  for (let waits = 0; !error && game.errors.length === 0 && waits < 500; waits++) await setTimeout(10);
  assert.match(error ?? game.errors.splice(0).join(), /unreachable|out of bounds|at load/);
}

inEachBrowser((test) => {
  test('ordinary JavaScript means the same in a zip, however that is packed', async (open) => {
    for (const build of [plain, packed]) {
      assert.deepEqual(await (await open(build)).evaluate(() => window.seen), AS_WRITTEN);
    }
  });

  test('a panic, a stack that runs out and a module that throws each leave a line that says so', async (open) => {
    const game = await open(plain);
    assert.deepEqual(await game.press('KeyF'), ['0']);
    for (const code of ['KeyU', 'KeyD', 'KeyR']) {
      await game.page.keyboard.press(code);
      await assertStopped(game, await game.evaluate(errorOfNextFrames));
      await game.reload();
    }
    for (const key of ['panic', 'throwAtLoad']) {
      await game.evaluate((key) => localStorage.setItem(key, 1), key);
      await game.page.reload();
      await assertStopped(game);
    }
  });

  test('no number given to a sound stops the game, and those played are the ones that sounds.rs hears', async (open) => {
    const game = await open(plain, { speakers: true });
    await game.press('KeyS');
    assert.equal((await game.sounds()).length, 100);
    await game.key('KeyT', true);
    await game.frames(3);
    await game.key('KeyT', false);
    assert.equal((await game.sounds()).length, 100 + 2);
  });
});
