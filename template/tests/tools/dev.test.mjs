// `make dev`, with a browser open on it while the source changes. The tests build on each other.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { request } from 'node:http';
import { createRequire } from 'node:module';
import { after, before, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { run, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { findBrowsers, launch } from '../../../tools/check/browser.mjs';
import { readPng } from '../../../tools/check/picture.mjs';
import { packPlace, placeKey } from '../../../tools/dev/page/place.js';
import { Recording } from '../../../tools/dev/page/recording.js';
import { ROOT, readText } from '../../../tools/lib/project.mjs';
import { Game } from '../play.mjs';
import { fails, Scratch, start } from '../scratch.mjs';

const { PNG } = createRequire(`${ROOT}tools/`)('pngjs');

const GAME = 'src/games/reader.rs';
const LOOP = 'src/platform/js/loop.js';
const PLAY = 'tests/plays/reader-2.play';

const scratch = new Scratch();
scratch.addGame('reader', readText('template/tests/platform/replay.rs').replace('bonk13::', 'crate::'));
const [browsers, logs] = [[], []];
let server, game, page, url;

/** Long enough for a first build. After one failure the rest wait less. */
let patienceMs = 240_000;

/** Waits for a condition, through any reloads. */
async function until(condition) {
  const attempt = async () => condition();
  for (const endMs = Date.now() + patienceMs; Date.now() < endMs; await setTimeout(50)) {
    if (await attempt().catch(() => false)) return;
  }
  patienceMs = 15_000;
  assert.fail(`never happened: ${condition}\n${await problem()}\n${server.output()}`);
}

const problem = () => page.evaluate(() => document.querySelector('#problem')?.textContent ?? '');
/** The text of a field of the panel, as a frame with no update leaves it. */
async function field(id) {
  await game.frames(1, Infinity);
  return page.$eval(`#make-dev >>> #${id}`, (field) => field.textContent);
}
/** What the game shows of itself. */
async function state() {
  const [steps, jumps, cancels, hash] = (await game.frames(1, Infinity)).map(Number);
  return { steps, jumps, cancels, hash };
}

async function alt(code, ...more) {
  for (const key of ['Alt', ...more, code]) await page.keyboard.down(key);
  for (const key of [code, ...more, 'Alt']) await page.keyboard.up(key);
}

/** Does something that reloads the page, and waits until the next one has its game on screen, or a problem. */
async function reloadBy(action) {
  await page.evaluate(() => Object.assign(window, { isOld: true }));
  await action();
  await until(() => page.evaluate(() => !window.isOld));
  await until(async () => (await problem()) || (await state()).steps >= 0);
}

/** Saves as vim and `sed -i` do. */
function saveByRename(file, from, to) {
  scratch.write('saving', scratch.read(file));
  scratch.edit('saving', from, to);
  renameSync(scratch.path('saving'), scratch.path(file));
}

/** Saves a picture of one colour. */
function paint(color) {
  const data = Buffer.from([color >> 16, color >> 8, color, 255]);
  scratch.write('art/a.png', PNG.sync.write({ width: 1, height: 1, data }));
}

/** Runs in each page first. */
function prepare() {
  window.pad = { mapping: 'standard', buttons: [{ pressed: false }], axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
  localStorage['reader.name'] ??= '279074639:Zoë "100%"';
  window.writes = 0;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) {
    window.writes += this === localStorage;
    setItem.apply(this, args);
  };
}

async function open(installed) {
  browsers.push(await launch(installed));
  page = await browsers.at(-1).newPage();
  page.on('console', (message) => logs.push(message.text()));
  game = new Game(page);
  await game.open(undefined, { url: url.href, before: prepare, speakers: true }).finally(() => game.server.close());
}

/** Jumps five times, with every device, and ends paused. */
async function playWithEverything() {
  await game.tap(5.123, 3.456);
  await game.wait(2.5);
  await game.press('Space');
  await page.mouse.click(500, 300, { button: 'right' });
  await game.frames(2);
  await page.evaluate(() => Object.assign(pad, { buttons: [{ pressed: true }], axes: [0.3, -0.7, 0, 0] }));
  await game.frames(2);
  await page.evaluate(() => Object.assign(pad, { buttons: [], axes: [0, 0, 0, 0] }));
  await page.setViewport({ width: 810, height: 600 });
  await game.frames(2);
  await page.setViewport({ width: 800, height: 600 });
  // As another tab would.
  await page.evaluate(() => localStorage.setItem('reader.jumps', 40) ?? dispatchEvent(new Event('blur')));
  await game.frames(2);
  await game.press('Space');
  await game.frames(5);
  await alt('KeyK');
}

before(async () => {
  server = start('make', ['dev', 'PORT=0'], { cwd: scratch.folder, env: scratch.env });
  await until(() => server.output().includes('Built'));
  url = new URL(server.output().match(/http:\S+/)[0]);
  await open(findBrowsers()[0]);
});
after(async () => {
  for (const browser of browsers) await browser.close();
  await server.stop();
});

test('the game is served on loopback, and log! reaches the panel and the console', async () => {
  assert.equal(url.hostname, '127.0.0.1');
  assert.equal(await field('log'), 'gravity is 10.0');
  await until(() => logs.includes('gravity is 10.0'));
});

test('the overlay finds the camera, and shows solids, sensors, joints and both ends of a contact', async () => {
  await game.wait(0.5);
  await page.keyboard.press('Backquote');
  await reloadBy(() => page.reload());
  assert.match(await field('frame-time'), /update [\d.]+ ms, draw [\d.]+ ms/);
  const { colorAt } = await game.screenshot();
  const [solid, sensorInside, sensorEdge] = [colorAt(350, 420), colorAt(100, 400), colorAt(50, 400)];
  assert.deepEqual([solid > 0, sensorInside, sensorEdge], [true, 0, 0xffd166]);
  assert.deepEqual([colorAt(600, 450), colorAt(302, 500), colorAt(498, 500)], [0x5fa8ff, 0xff4060, 0xff4060]);
  await alt('KeyO');
  assert.equal(await field('frame-time'), '');
  assert.equal((await game.screenshot()).colorAt(350, 420), 0);
});

let played;

test('a save while paused shows the same moment under new code, in silence, and stores nothing', async () => {
  await playWithEverything();
  played = await state();
  assert.deepEqual([played.jumps, (await game.sounds()).length], [5, 5]);
  await game.wait(1);
  assert.deepEqual(await state(), played);
  await until(async () => /^[\d,]+ bytes left$/.test(await field('size')));

  scratch.write('levels/level one.txt', 'first level');
  paint(0xff0000);
  await reloadBy(async () => {
    scratch.edit(GAME, /steps: u32,(.*?)steps: 0,/s, "level: &'static str, steps: u32,$1steps: 0, level: LEVEL,");
    scratch.edit(GAME, 'canvas.overlay', 'canvas.text(self.level, Vec2::ZERO, 0.1, Color::WHITE); $&');
    scratch.edit(GAME, 'const AWAY', 'const LEVEL: &str = include_str!("../../levels/level one.txt");\n$&');
    scratch.edit(
      GAME,
      'canvas.overlay',
      'canvas.image(image!("../../art/a.png"), vec2(6.0, 2.0), vec2(1.0, 1.0), 0.0); $&',
    );
    await until(async () => (await field('server')) === 'Building…');
  });
  assert.deepEqual([await state(), (await game.texts()).at(-1)], [played, 'first level']);
  assert.deepEqual(await page.evaluate(() => [writes, localStorage['reader.jumps']]), [0, '41']);
  assert.match(await field('log'), /jump 4\njump 5$/);
});

test('steps back and on meet the same states, unheard and unsaved', async () => {
  await page.keyboard.press('KeyQ'); // Wakes the speakers.
  const states = [played];
  for (const keys of [[], ['Shift'], ['Shift'], ['Shift'], []]) {
    await alt('KeyJ', ...keys);
    states.push(await state());
  }
  assert.deepEqual(
    states.map(({ steps }) => played.steps - steps),
    [0, 1, 61, 121, 181, 182],
  );
  assert.equal(await field('log'), 'gravity is 10.0');
  // What was undone is kept through a reload too.
  await reloadBy(() => page.reload());
  await page.keyboard.press('KeyQ');
  for (const keys of [[], ['Shift'], ['Shift'], ['Shift'], []]) {
    assert.deepEqual(await state(), states.pop());
    await alt('KeyL', ...keys);
  }
  assert.deepEqual([await state(), await game.sounds(), await page.evaluate(() => writes)], [played, [], 0]);
});

test('a saved play takes a free name, and replays natively to the same bits', async () => {
  scratch.write('tests/plays/reader-1.play', 'mine');
  await alt('KeyP');
  await until(async () => (await field('note')).includes(PLAY));
  assert.equal(scratch.read('tests/plays/reader-1.play'), 'mine');
  const env = { PLAY: scratch.path(PLAY), ENDING: `${played.steps} ${played.hash}` };
  assert.match(
    succeeds(run('cargo', ['test', '--test', 'platform', 'a_new_play', '--', '--ignored'], { env })),
    / 1 passed/,
  );
});

test('only its own page may save, and only a whole play', async () => {
  const token = await page.$eval('[data-token]', (script) => script.dataset.token);
  const post = async (headers, body = scratch.read(PLAY)) => {
    const options = { method: 'POST', agent: false, headers: { origin: url.origin, 'x-token': token, ...headers } };
    const [response] = await once(request(new URL('play', url), options).end(body), 'response');
    response.destroy();
    return response.statusCode;
  };
  const otherName = `other.test:${url.port}`;
  const statuses = [
    await post({ origin: 'http://other.test' }),
    await post({ 'x-token': '' }),
    await post({ host: otherName, origin: `http://${otherName}` }),
    await post({ 'content-length': 32_000_001 }),
    await post({}, scratch.read(PLAY).slice(0, -3)),
    await post({}, scratch.read(PLAY).replace('of reader', 'of ../reader')),
    await post({}),
  ];
  assert.deepEqual(statuses, [403, 403, 403, 403, 403, 403, 200]);
  assert.deepEqual(readdirSync(scratch.path('tests/plays')), ['reader-1.play', 'reader-2.play', 'reader-3.play']);
});

test("the panel's room is that of make, and make images replays a play into the zip", async () => {
  await until(async () => /^[\d,]+ bytes left \(\d+ spent\)$/.test(await field('size')));
  assert.ok(!scratch.has('dist'));
  // `scratch.make` would touch the source.
  const make = (...args) => run('make', args, { cwd: scratch.folder, env: scratch.env });
  const output = succeeds(make('images', `PLAY=${PLAY}`));
  assert.equal((await field('size')).split(' ')[0], output.match(/([\d,]+) left/)[1]);
  assert.equal(readPng(readFileSync(scratch.path('dist/reader-cover.png'))).colorAt(400, 166), played.hash >>> 8);

  fails(make('check', 'PLAY=tests/plays/reader-1.play'), /reader-1\.play does not begin with/);
  fails(make('check', 'PLAY=tests/plays/none.play'), /none\.play, which cannot be read/);
  fails(make('check', `PLAY=${PLAY}`, 'ZIP=dist/reader.zip'), /Leave out ZIP/);
  scratch.edit('tests/plays/reader-3.play', 'of reader', 'of pool');
  fails(make('images', 'PLAY=tests/plays/reader-3.play'), /a play of pool\. Add GAME=pool/);
});

test('playing on from a step back forgets what was undone, and lets go of what was held', async () => {
  await game.key('Space', true);
  for (let count = 0; count < 3; count++) await alt('KeyL');
  await game.key('Space', false);
  await alt('KeyL');
  await alt('KeyL');
  for (let count = 0; count < 3; count++) await alt('KeyJ');
  await alt('KeyK');
  await game.frames(1);
  await alt('KeyK');
  const now = await state();
  assert.deepEqual([now.steps - played.steps, now.jumps, now.cancels], [3, 6, played.cancels + 1]);
  await reloadBy(() => page.reload());
  assert.deepEqual(await state(), now);
});

test('the buttons work by touch and keep it from the game, which gets all else; slow motion loses no tap', async () => {
  const touch = async (id) => {
    await (await page.$(`#make-dev >>> #${id}`)).tap();
    await game.frames(1, Infinity);
  };
  const start = await state();
  for (const id of ['tools', 'slow', 'pause']) await touch(id);
  await game.frames(40);
  assert.deepEqual([(await state()).steps - start.steps, (await state()).jumps], [10, start.jumps]);
  await page.click('#make-dev >>> #slow', { count: 2 });
  await game.press('Space');
  await page.click('#make-dev >>> #log');
  await game.frames(16);
  assert.match(await field('time'), /slow/);
  assert.equal((await state()).jumps, start.jumps + 2);
  for (const id of ['slow', 'tools']) await touch(id);
});

test('a panic shows its file and line, however long its message, and a step back escapes it', async () => {
  const last = await state();
  await game.press('Enter');
  await until(async () => /in .*Reader.*update/.test(await problem()));
  assert.match(await problem(), /^panicked at src.games.reader\.rs:\d+:\d+:\n<b>0 lives<\/b>/);
  assert.ok((await page.$eval('#problem > *', (text) => text.getBoundingClientRect().top)) >= 0);
  await reloadBy(() => page.reload());
  assert.match(await problem(), /0 lives/);
  await reloadBy(() => alt('KeyJ'));
  assert.deepEqual([await problem(), await state()], ['', last]);
  played = last;
});

test('an endless loop in a replay is shown, and once it is fixed the place is still there', async () => {
  const clean = scratch.read(GAME);
  await reloadBy(() => scratch.edit(GAME, 'self.world.step();', '$& while self.steps == 50 {}'));
  await until(async () => /`update` was stopped.*endless loop.*Reader.*update/s.test(await problem()));
  assert.match(await field('time'), new RegExp(`Stopped at step 50 of ${played.steps}`));

  // Mended by way of a build that fails, for want of a file outside src/.
  await reloadBy(() => scratch.write(GAME, clean.replace('level one', 'level two')));
  assert.match(await problem(), /couldn't read.*level two/);
  await reloadBy(() => scratch.write('levels/level two.txt', 'second level'));
  assert.deepEqual([await problem(), await state()], ['', played]);
});

test('a text and a picture outside src/ are watched', async () => {
  await reloadBy(() => saveByRename('levels/level two.txt', 'second', 'last'));
  assert.equal((await game.texts()).at(-1), 'last level');
  await reloadBy(() => paint(0x00ff00));
  assert.equal((await game.screenshot()).colorAt(600, 200), 0x00ff00);
});

test('a long replay shows its progress, and one key starts afresh', async () => {
  const DAY = 24 * 60 * 3600;
  const place = packPlace(new Recording('reader'), { goal: DAY }, DAY);
  const keep = (key, text) => addEventListener('pagehide', () => sessionStorage.setItem(key, text));
  await page.evaluate(keep, placeKey('reader'), place);
  await page.reload();
  await until(async () => /^Replaying \d+:[1-5]\d of 1440:00$/.test(await field('time')));
  assert.ok(await page.$eval('#make-dev >>> progress', ({ hidden, value }) => !hidden && value > 0 && value < 1));
  await reloadBy(() => alt('KeyN'));
  assert.deepEqual([(await state()).steps, await field('time')], [0, '0:00']);
});

test('errors show as text, with their file and line, and legibly on a phone', async () => {
  const lineOf = (file, text) => `${file}:${scratch.read(file).split(text)[0].split('\n').length}(?!\\d)`;
  const shows = async (changes, ...messages) => {
    const clean = changes.map(([file]) => [file, scratch.read(file)]);
    for (const change of changes) saveByRename(...change);
    for (const message of messages) await until(async () => new RegExp(message, 's').test(await problem()));
    for (const file of clean) scratch.write(...file);
  };
  await page.setViewport({ width: 390, height: 664, isMobile: true });
  await shows(
    [[GAME, 'self.world.step();', `self.world.stpe("</pre><script>${'oops'.repeat(50)}");`]],
    `no method named \`stpe\`.*${lineOf(GAME, 'self.world.step();')}.*"</pre><script>`,
  );
  assert.deepEqual(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth]), [390, 390]);
  await shows([['Cargo.toml', /$/, '[oops']], 'Cargo.toml');
  await shows([[LOOP, ' start();', ' start(;']], lineOf(LOOP, ' start();'));
  await shows(
    [
      [LOOP, ' start();', ' strat();'],
      [LOOP, /$/, "import { lookup } from 'mrmime'; console.log(lookup('a.png'));"],
      ['index.html', '<title>', '<script>early()</script><script src=lost.js></script><title>'],
      ['index.html', '</body>', '<script>let = = 1</script></body>'],
    ],
    `strat is not defined.*${lineOf(LOOP, ' start();')}`,
    `early is not defined.*${lineOf('index.html', '<title>')}`,
    `SyntaxError.*${lineOf('index.html', '</body>')}`,
    '<script> could not load /lost.js',
  );
  assert.ok(logs.includes('image/png'), 'a module can import an npm package');
  await until(async () => !(await problem()) && (await state()).steps >= 0);
});

for (const installed of findBrowsers().slice(1)) {
  test(`${installed.name} keeps its place too, and steps back`, async () => {
    const first = { game, page };
    await open(installed);
    await playWithEverything();
    const last = await state();
    await reloadBy(() => page.reload());
    await alt('KeyJ', 'Shift');
    assert.equal((await state()).steps, last.steps - 60);
    await alt('KeyL', 'Shift');
    assert.deepEqual(await state(), last);
    await browsers.pop().close();
    ({ game, page } = first);
  });
}

test('it follows the first game listed, in eight tabs at once', async () => {
  succeeds(scratch.make('new', 'NAME=newer'));
  await until(async () => (await page.title()) === 'Newer');
  const tabs = [];
  while (tabs.length < 7) {
    tabs.push(await browsers[0].newPage());
    await tabs.at(-1).goto(url.href);
    await tabs.at(-1).waitForSelector('canvas[width]');
  }
  for (const tab of tabs) await tab.close();
});

test('the panel says when the server has gone; a new one keeps to the game that GAME names', async () => {
  await server.stop();
  await until(async () => (await field('server')) === 'The server has gone');
  server = start('make', ['dev', `PORT=${url.port}`, 'GAME=reader'], { cwd: scratch.folder, env: scratch.env });
  await until(async () => (await page.title()) === 'Reader');
  scratch.edit('src/lib.rs', '"reader"', '"yours"');
  await until(async () => /no game called 'reader'/.test(await problem()));
});

test('a busy or senseless port is named', () => {
  fails(scratch.make('dev', `PORT=${url.port}`), new RegExp(`port ${url.port} is busy.*PORT=`));
  fails(scratch.make('dev', 'PORT=http'), /PORT must be.*'http'/);
});
