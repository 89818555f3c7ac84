// The loop, the canvas and what a game keeps, in the packed probe.
import assert from 'node:assert/strict';
import { inEachBrowser } from '../play.mjs';
import { probe, read } from './probe.mjs';

const [RED, BLACK, PAGE] = [0xff0000, 0, 0x004000];

inEachBrowser((test) => {
  test('the game keeps its speed, and moves evenly, at any screen rate', async (open) => {
    const game = await open(probe);
    for (const hertz of [30, 60, 144, 240]) {
      const before = await read(game, 1, hertz);
      let after = await read(game, 2 * hertz, hertz);
      assert.ok(Math.abs(after.steps - before.steps - 120) <= 1, `${after.steps - before.steps} steps at ${hertz} Hz`);
      for (let frame = 0; frame < 6; frame++) {
        const next = await read(game, 1, hertz);
        assert.ok(Math.abs(next.flown - after.flown - 60 / hertz) < 0.02, `a jerk at ${hertz} Hz`);
        after = next;
      }
    }
  });

  test('after a minute hidden, it catches up by 100 ms', async (open) => {
    const game = await open(probe);
    const before = await read(game);
    assert.equal((await read(game, 1, 1 / 60)).steps - before.steps, 6);
  });

  test('the area is fitted, sharp and clickable through changes of size and pixel ratio', async (open) => {
    const game = await open(probe);
    for (const [width, height, ratio] of [
      [800, 600, 1],
      [360, 640, 3],
      [1200, 300, 1.5],
    ]) {
      await game.page.setViewport({ width, height, deviceScaleFactor: ratio });
      await game.until((...wanted) => `${[innerWidth, devicePixelRatio]}` === `${wanted}`, width, ratio);
      await game.frames();
      const pixels = await game.evaluate(() =>
        ['width', 'height'].map((side) => document.querySelector('canvas')[side]),
      );
      assert.deepEqual(pixels, [width * ratio, height * ratio]);

      const scale = Math.min(width / 100, height / 50);
      const place = (x, y) => [width / 2 + (x - 50) * scale, height / 2 + (y - 25) * scale];
      const picture = await game.screenshot();
      const colorAt = (x, y) => picture.colorAt(...place(x, y).map((css) => Math.round((css * picture.width) / width)));
      const outside = width > 2 * height ? colorAt(-1, 25) : colorAt(50, -1);
      assert.deepEqual([colorAt(1, 1), colorAt(99, 49), colorAt(15, 15), outside], [BLACK, BLACK, RED, PAGE]);

      await game.page.mouse.click(...place(90, 10));
      assert.equal((await read(game, 2)).at0, '90,10');
    }
  });

  test('a number is kept under the prefix, a garbled one is ignored, and each visit has its own seed', async (open) => {
    const game = await open(probe);
    const first = await read(game);
    assert.equal(first.best, '-1');
    await game.press('KeyS');
    assert.deepEqual(await game.evaluate(() => ({ ...localStorage })), { 'probe.best': '12.5' });
    await game.reload();
    const second = await read(game);
    assert.equal(second.best, '12.5');
    assert.notEqual(second.seed, first.seed);

    for (const garbled of ['', ' ', 'twelve', '{"best":1}', '12px', 'NaN', 'Infinity']) {
      await game.evaluate((value) => localStorage.setItem('probe.best', value), garbled);
      assert.equal((await read(game)).best, '-1', garbled);
    }
  });

  test('it plays on with storage, gamepads and audio all blocked', async (open) => {
    const before = () => {
      const refuse = () => {
        throw new DOMException('blocked', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get: refuse });
      navigator.getGamepads = refuse;
      delete window.AudioContext;
    };
    const game = await open(probe, { before });
    for (const key of ['KeyS', 'Digit1', 'KeyT', 'KeyW']) await game.press(key);
    const { best, stick, key } = await read(game);
    assert.deepEqual([best, stick, key], ['-1', '0,0', 'up +1 -1 x0']);
  });

  test('memory stops growing for a game that makes a Vec and a Box in every step', async (open) => {
    const before = () => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        const result = await instantiate(...args);
        window.memory = Object.values(result.instance.exports).find((part) => part instanceof WebAssembly.Memory);
        return result;
      };
    };
    const game = await open(probe, { before });
    await game.key('KeyH', true);
    const bytesAfter = (seconds) => game.wait(seconds).then(() => game.evaluate(() => memory.buffer.byteLength));
    const settled = await bytesAfter(3);
    // A heap that never freed would grow by 180 MB in this time.
    assert.equal(await bytesAfter(30), settled);
    assert.equal((await read(game)).kept, '8');
  });
});
