// The loop, the canvas and what a game keeps, in the packed probe.
import assert from 'node:assert/strict';
import { inEachBrowser } from '../play.mjs';
import { probe, read } from './probe.mjs';

const [RED, BLUE, BLACK, PAGE] = [0xff0000, 0x0000ff, 0, 0x004000];

/** Points of the probe's gallery that are inside and just outside each shape, and their colours. */
const GALLERY = {
  circle: [15, 18.5, RED, 18.5, 18.5, BLACK],
  ring: [28, 15, RED, 25, 15, BLACK],
  polygon: [33, 13, RED, 37, 17, BLACK],
  'thick line': [45, 16.5, RED, 45, 17.5, BLACK],
  sprite: [53, 13, RED, 57, 17, BLUE, 57, 13, BLACK],
  alpha: [65, 15, 0x800000],
  gradient: [71, 15, RED, 75, 15, 0x800080, 79, 15, BLUE],
  glow: [87, 15, 0x800000, 89.5, 15, BLACK],
  transform: [55, 36.5, BLUE, 60, 30, BLACK],
  'round body': [15, 38.5, RED, 18.5, 38.5, BLACK],
  'turned capsule': [25, 38.5, RED, 27, 35, BLACK],
  'turned polygon': [35, 38.5, RED, 37, 35, BLACK],
  'rounded rectangle': [68.5, 35, RED, 68.7, 38.7, BLACK],
  arc: [77.1, 37.1, RED, 72.9, 37.1, BLACK, 77.1, 32.9, BLACK],
  'flipped sprite': [88.5, 35, RED, 81.5, 35, BLUE, 85, 36.5, BLACK],
};

const isNear = (color, wanted) =>
  [0, 8, 16].every((shift) => Math.abs(((color >> shift) & 255) - ((wanted >> shift) & 255)) < 12);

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

  test('every drawing verb puts its colour in its place', async (open) => {
    const game = await open(probe, { viewport: { width: 1000, height: 500 } });
    const picture = await game.screenshot();
    for (const [verb, points] of Object.entries(GALLERY)) {
      for (let index = 0; index < points.length; index += 3) {
        const [x, y, wanted] = points.slice(index);
        const color = picture.colorAt(10 * x, 10 * y);
        assert.ok(isNear(color, wanted), `${verb} is ${color.toString(16)} at ${x}, ${y}`);
      }
    }
    assert.equal((await read(game)).text, 'é🎱 -7 0.33');
    assert.equal((await read(game)).thousands, '999 1,002,030');
  });

  test('sprites and tiles show no seam at any size', async (open) => {
    const game = await open(probe);
    const patches = { sprite: 15, 'turned sprite': 25, 'faint sprite': 35, tiles: 45, 'sprites as tiles': 55 };
    for (const width of [446, 800, 1134]) {
      await game.page.setViewport({ width, height: width / 2 });
      await game.until((width) => innerWidth === width, width);
      await game.frames();
      const picture = await game.screenshot();
      const pixel = (units) => Math.round((units * width) / 100);
      for (const [name, centre] of Object.entries(patches)) {
        const wanted = name === 'faint sprite' ? 0x800000 : RED;
        for (let x = pixel(centre - 1.5); x < pixel(centre + 2); x++) {
          for (let y = pixel(43.5); y < pixel(47); y++) {
            const color = picture.colorAt(x, y);
            assert.ok(isNear(color, wanted), `${name}: ${color.toString(16)} at ${x}, ${y} of ${width}`);
          }
        }
      }
    }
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
