// Drawing and saving in real browsers, held to what canvas.rs sees natively of the same game.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { run, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { ROOT, readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildSource, fails, Scratch } from '../scratch.mjs';

const IMAGES = join(ROOT, 'template/tests/platform/images');
const source = readText('template/tests/platform/gallery.rs').replace('bonk13::', 'crate::');
const withImages = (scratch) => cpSync(IMAGES, scratch.path('src/games/images'), { recursive: true });
const gallery = await buildSource('gallery', source, (scratch) => {
  withImages(scratch);
  scratch.write('src/games/calls.rs', readText('template/tests/released/calls.rs'));
  scratch.edit('src/games/mod.rs', /$/, 'mod calls;\n');
});
// As in `make dev`, the glue of a game with JavaScript objects holds on to the screen's context.
const withObjects = await buildSource(
  'gallery',
  source.replace('self.draw_layers(canvas);', 'canvas.context().fill_style(); $&'),
  withImages,
);

const printed = succeeds(
  run('cargo', ['test', '--test', 'platform', 'canvas::', '--', '--show-output', '--test-threads=1']),
);
const native = (kind) => [...printed.matchAll(new RegExp(`^${kind} (.*)`, 'gm'))].map(([, line]) => line);

const [RED, BLUE, GREEN, BLACK] = [0xff0000, 0x0000ff, 0x00ff00, 0];
const TEN_TO_A_UNIT = { viewport: { width: 1000, height: 500 } };

/** Points that are inside and just outside each shape, and their colours. */
const COLORS = {
  image: [4.8, 4.8, RED, 5.2, 4.8, BLUE, 3, 7, BLACK, 8.9, 7, RED],
  'flipped image': [13, 3, BLUE, 17, 7, BLACK],
  'turned image': [23, 3, BLACK, 27, 7, BLUE],
  'smooth image': [35, 2, 0x7c0083],
  'twice faded cell': [45, 5, 0x004000],
  blend: [55, 5, 0xff00ff, 58, 5, RED],
  clip: [68, 5, RED, 63, 5, BLACK, 68.5, 8.5, BLACK],
  'outlined rectangle': [78.8, 5, RED, 79.2, 5, BLUE, 79.7, 5, BLACK],
  'hollow rectangle': [85, 5, BLACK, 88.7, 5, RED, 89.3, 5, RED],
  ellipse: [8.5, 15, RED, 5, 17.5, BLACK],
  circle: [15, 18.5, RED, 18.5, 18.5, BLACK],
  ring: [28, 15, RED, 25, 15, BLACK],
  polygon: [33, 13, RED, 37, 17, BLACK],
  'outlined line': [45, 15.5, RED, 45, 16.5, BLUE, 45, 17.5, BLACK],
  sprite: [53, 13, RED, 57, 17, BLUE, 57, 13, BLACK],
  alpha: [65, 15, 0x800000],
  gradient: [71, 15, RED, 75, 15, 0x800080, 79, 15, BLUE],
  glow: [87, 15, 0x800000, 89.5, 15, BLACK],
  'smooth polygon': [91.2, 11.2, RED, 98.5, 11.5, BLACK, 97.6, 12.4, RED],
  'outline of a round body': [15, 25, BLACK, 19, 25, BLUE, 15, 21, BLUE],
  'outline of a capsule': [25, 25, BLACK, 25, 28, BLACK, 25, 22, BLACK, 25, 29, BLUE, 24, 25, BLUE, 26, 25, BLUE],
  'outline of a polygon': [35, 25, BLACK, 34, 25, BLUE, 36, 25, BLUE, 35, 21, BLUE, 35, 29, BLUE],
  'outline of a compound': [5, 21, BLUE, 4, 23, BLUE, 6, 23, BLUE, 10, 28, BLUE, 5, 23, BLACK, 7.5, 25, BLACK],
  compound: [5, 32, RED, 5, 38, RED, 9, 38, RED, 7.5, 35, BLACK],
  'outlined text': [45, 25, RED, 47.3, 25, BLUE],
  'gradient on text': [54.3, 25, RED, 55.7, 25, BLUE],
  transform: [55, 36.5, BLUE, 60, 30, BLACK],
  'round body': [15, 38.5, RED, 18.5, 38.5, BLACK],
  'turned capsule': [25, 38.5, RED, 25, 31.5, RED, 27, 35, BLACK],
  'turned polygon': [35, 38.5, RED, 37, 35, BLACK],
  'rounded rectangle': [68.5, 35, RED, 68.7, 38.7, BLACK],
  arc: [77.1, 37.1, RED, 72.9, 37.1, BLACK, 77.1, 32.9, BLACK],
  'flipped sprite': [88.5, 35, RED, 81.5, 35, BLUE, 85, 36.5, BLACK],
};
const PATCHES = {
  sprite: [15, RED],
  'turned sprite': [25, RED],
  'faint sprite': [35, 0x800000],
  tiles: [45, RED],
  'sprites as tiles': [55, RED],
  'images as tiles': [65, GREEN],
};
/** How far a native box may be off: letters are estimates, a glow fades out, and a turned image overlaps. */
const SLACK_PX = { text: 50, glow: 6, image: 7 };

function assertColor(picture, x, y, wanted, what) {
  const color = picture.colorAt(Math.round(x), Math.round(y));
  const isNear = [0, 8, 16].every((shift) => Math.abs(((color >> shift) & 255) - ((wanted >> shift) & 255)) < 12);
  assert.ok(isNear, `${what} is ${color.toString(16)} at ${x}, ${y}`);
}

const store = (game, items) =>
  game.evaluate(
    (items) => items.map(([key, text]) => localStorage.setItem(`gallery.${key}`, text)),
    Object.entries(items),
  );

async function resize(game, width, height, deviceScaleFactor = 1) {
  await game.page.setViewport({ width, height, deviceScaleFactor });
  await game.until((...wanted) => `${[innerWidth, devicePixelRatio]}` === `${wanted}`, width, deviceScaleFactor);
}

/** Runs in the page: draws each case, and gives the left, top, right and bottom of its pixels, or nothing. */
function boxesOfCases(count) {
  const canvas = document.querySelector('canvas');
  return Array.from({ length: count }, (_, index) => {
    localStorage.setItem('gallery.case', index);
    spy.advance(1, 16);
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [xs, ys] = [new Set(), new Set()];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel + 3]) xs.add(pixel % width) && ys.add(Math.floor(pixel / width));
    }
    const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
    return xs.size ? box.map((edge) => (edge * 1000) / width) : [];
  });
}

/** The same for a case's native marks. */
function boxOfMarks(marks) {
  const boxes = marks.map(([x, y, width, height]) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
  const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
  return boxes.length ? [Math.min, Math.min, Math.max, Math.max].map(edge) : [];
}

test('a missing, damaged or oversized image is named, with the remedy', () => {
  const scratch = new Scratch();
  const png = readFileSync(join(IMAGES, 'rgba.png'));
  const huge = Buffer.from(png);
  huge.writeUInt32BE(2e9, 16);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const files = {
    missing: [undefined, 'No such file|cannot find the file'],
    cut: [png.subarray(0, 60), 'is damaged.*Export it again'],
    changed: [png.with(50, png[50] ^ 1), 'is damaged'],
    jpeg: [Buffer.from('ffd8ffe000104a464946', 'hex'), 'is damaged, or is not a PNG'],
    huge: [huge, 'is too large, at 2000000000 × 10 pixels'],
  };
  for (const [name, [bytes]] of Object.entries(files)) {
    if (bytes) scratch.write(`src/games/${name}.png`, bytes);
    scratch.edit('src/games/mod.rs', /$/, `const _: crate::prelude::Image = crate::image!("${name}.png");\n`);
  }
  const outcome = scratch.make('GAME=starter');
  for (const [name, [, message]] of Object.entries(files))
    fails(outcome, new RegExp(`error.*src.games.${name}\\.png.*(${message})`));
});

inEachBrowser((test) => {
  test('at the first frame each verb puts its colour in its place, and tiles show no seam at any size', async (open) => {
    const game = await open(gallery, TEN_TO_A_UNIT);
    const first = await game.screenshot();
    for (const [verb, points] of Object.entries(COLORS)) {
      for (let index = 0; index < points.length; index += 3) {
        const [x, y, wanted] = points.slice(index);
        assertColor(first, 10 * x, 10 * y, wanted, verb);
      }
    }
    const [monospaced, proportional, numbers] = (await game.texts()).slice(3);
    assert.ok(Math.abs(monospaced - 30) < 3 && proportional > 5 && proportional < 22, `${[monospaced, proportional]}`);
    assert.equal(numbers, 'é🎱 -7 0.33 1,002,030 NaN -Infinity 1e+30');

    for (const width of [446, 800, 1134]) {
      await resize(game, width, width / 2);
      await game.frames();
      const picture = await game.screenshot();
      const pixel = (units) => Math.round((units * width) / 100);
      for (const [name, [centre, wanted]] of Object.entries(PATCHES)) {
        for (let x = pixel(centre - 1.5); x < pixel(centre + 2); x++) {
          for (let y = pixel(43.5); y < pixel(47); y++) assertColor(picture, x, y, wanted, `${name} at ${width}`);
        }
      }
    }
  });

  test('no number stops a game, and each draws what a native test sees', async (open) => {
    const game = await open(gallery, { viewport: { width: 400, height: 200 } });
    const cases = native('case').map((line) => line.split(': '));
    assert.ok(cases.length > 300);
    const boxes = await game.evaluate(boxesOfCases, cases.length);
    const differences = cases.flatMap(([name, marks], index) => {
      const [wanted, found, slack] = [boxOfMarks(JSON.parse(marks)), boxes[index], SLACK_PX[name.split(' ')[0]] ?? 5];
      const agrees =
        found.length === wanted.length && found.every((edge, side) => Math.abs(edge - wanted[side]) <= slack);
      return agrees ? [] : [`${name}: natively ${wanted}, here ${found}`];
    });
    assert.deepEqual(differences, []);
  });

  for (const [kind, build] of Object.entries({ 'a lean game': gallery, 'a game with objects': withObjects })) {
    test(`in ${kind}, a layer is drawn once, and again to stay sharp or after a lost context`, async (open) => {
      const before = () => {
        const { drawImage } = CanvasRenderingContext2D.prototype;
        window.placed = new Set();
        CanvasRenderingContext2D.prototype.drawImage = function (picture, ...place) {
          placed.add(picture);
          drawImage.call(this, picture, ...place);
        };
      };
      const game = await open(build, { ...TEN_TO_A_UNIT, before });
      const paintingsAfter = async (items) => {
        await store(game, items);
        return Number((await game.frames(20))[0]);
      };
      /** The square starts at `left`, with nothing of it before. The hole and the inner layer show too. */
      const assertSharp = async (left, scale, color) => {
        const picture = await game.screenshot();
        const points = [
          [left - 1, 22, BLACK],
          [left, 22, color],
          [left + 2 * scale, 17, BLACK],
          [left + 14 * scale, 20, BLUE],
          [left + 16 * scale, 20, BLACK],
          [left - 10 * scale, 5, RED],
        ];
        for (const [x, y, wanted] of points) assertColor(picture, x, y * scale, wanted, 'the layer');
      };
      assert.equal(await paintingsAfter({ version: 5, color: GREEN }), 1);
      assert.equal(await paintingsAfter({ color: RED, shift: 1.04 }), 1);
      await assertSharp(160, 10, GREEN);
      assert.equal(await paintingsAfter({ version: 4, shift: 0 }), 2);
      assert.equal(await paintingsAfter({ zoom: 1 }), 3);
      await assertSharp(300, 20, RED);
      await resize(game, 600, 300);
      assert.equal(await paintingsAfter({}), 4);
      await assertSharp(180, 12, RED);

      await game.evaluate(() => {
        for (const picture of placed) {
          picture.getContext('2d').reset();
          picture.dispatchEvent(new Event('contextrestored'));
        }
      });
      assert.equal(await paintingsAfter({}), 5);
      await assertSharp(180, 12, RED);
      await game.evaluate(() => localStorage.clear());
      await game.frames();
      assertColor(await game.screenshot(), 18, 18, RED, 'an image');

      await store(game, { version: 4 });
      const zooming = await game.evaluate(() => {
        for (let frame = 0; frame < 60; frame++) {
          localStorage.setItem('gallery.zoom', frame / 60);
          spy.advance(1, 1000 / 60);
        }
        return Number(spy.texts[0]) - 5;
      });
      assert.ok(zooming >= 2 && zooming <= 8, `painted ${zooming} times in a second's zoom`);
      await paintingsAfter({ zoom: 1e6 });
      assert.ok(await game.evaluate(() => [...placed].every(({ width }) => width <= 3841)));
    });
  }

  test("a huge screen's canvas has no more pixels across than a 4K one", async (open) => {
    const game = await open(gallery, { viewport: { width: 2000, height: 100, deviceScaleFactor: 3 } });
    const pixels = () => ['width', 'height'].map((side) => document.querySelector('canvas')[side]);
    assert.deepEqual(await game.evaluate(pixels), [3840, 192]);
  });

  test('text and bytes are stored as natively, and do not open when garbled or blocked', async (open) => {
    const game = await open(gallery);
    const opened = async () => (await game.frames()).filter((line) => line.includes(' as '));
    const stored = Object.fromEntries(native('stored').map((line) => JSON.parse(line)));
    assert.deepEqual(await opened(), []);
    await game.press('Space');
    for (const [key, text] of Object.entries(stored))
      assert.equal(await game.evaluate((key) => localStorage.getItem(`gallery.${key}`), key), text);
    await game.reload();
    assert.deepEqual(await opened(), native('opens'));

    const text = stored.text.replace('Z', 'Y');
    await store(game, { number: '', text, bytes: stored.bytes.slice(0, -1), nothing: '2:{' });
    assert.deepEqual(await opened(), []);
    await game.evaluate(() => {
      const refuse = () => {
        throw new DOMException('blocked', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get: refuse });
    });
    await game.press('Space');
    assert.deepEqual(await opened(), []);
  });
});
