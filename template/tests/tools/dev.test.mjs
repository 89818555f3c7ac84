// `make dev`, with a browser open on it while the source changes.
import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { findBrowsers, launch } from '../../../tools/check/browser.mjs';
import { readPng } from '../../../tools/check/picture.mjs';
import { fails, Scratch, start } from '../scratch.mjs';

const GAME = 'src/games/mine.rs';
const SOURCE = `use crate::prelude::*;
pub struct Mine(World<2>);
impl Game for Mine {
    const TITLE: &str = "Mine";
    const STORAGE_PREFIX: &str = "mine.";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(8.0, 6.0);
    fn new() -> Self {
        let mut world = World::new(vec2(0.0, 10.0));
        world.add(Body::fixed(Shape::rect(vec2(8.0, 2.0))).at(vec2(4.0, 5.0))).unwrap();
        world.add(Body::dynamic(Shape::circle(1.0)).at(vec2(4.0, 3.0))).unwrap();
        log!("gravity is {:.1}", world.settings.gravity.y);
        Self(world)
    }
    fn update(&mut self, input: &Input) {
        self.0.step();
        assert!(!input.key(Key::ENTER).held(), "<b>{} lives</b>{}", 0, "\\nand so on".repeat(200));
    }
    fn draw(&self, canvas: &Canvas) {
        canvas.overlay(&self.0);
    }
}`;

const scratch = new Scratch();
scratch.addGame('mine', SOURCE);
const logs = [];
let server, browser, page, url;

/** Long enough for a first build. The tests build on each other, so after one failure the rest wait less. */
let patienceMs = 150_000;

/** Waits for a condition, through any reloads. */
async function until(condition) {
  const attempt = async () => condition();
  for (const endMs = Date.now() + patienceMs; Date.now() < endMs; await setTimeout(50)) {
    if (await attempt().catch(() => false)) return;
  }
  patienceMs = 15_000;
  assert.fail(`never happened: ${condition}\n${server.output()}`);
}
const shown = (id) => page.evaluate((id) => document.querySelector(`#${id}:not([hidden])`)?.textContent ?? '', id);
const isPlaying = () =>
  page.evaluate(() => document.querySelector('canvas[width]') && !document.querySelector('#problem'));

/** Saves as vim and `sed -i` do. */
function saveByRename(file, from, to) {
  scratch.write('saving', scratch.read(file));
  scratch.edit('saving', from, to);
  renameSync(scratch.path('saving'), scratch.path(file));
}

before(async () => {
  server = start('make', ['dev', 'PORT=0'], { cwd: scratch.folder, env: scratch.env });
  await until(() => server.output().includes('http://'));
  url = new URL(server.output().match(/http:\S+/)[0]);
  browser = await launch(findBrowsers()[0]);
  page = await browser.newPage();
  page.on('console', (message) => logs.push(message.text()));
  await page.goto(url.href);
});
after(async () => {
  await browser?.close();
  await server.stop();
});

test('the game is served on loopback, and log! reaches the console', async () => {
  assert.equal(url.hostname, '127.0.0.1');
  await until(() => logs.includes('gravity is 10.0'));
});

test('a key toggles shapes, contacts and frame times, which stay on after a reload', async () => {
  const look = async () => readPng(await page.screenshot());
  assert.ok((await look()).isBlank);
  await page.keyboard.press('Backquote');
  await page.reload();
  await until(async () => /update [\d.]+ ms\ndraw +[\d.]+ ms/.test(await shown('frame-time')));
  await until(async () => (await look()).colorAt(400, 400) === 0xff4060);
  assert.notEqual((await look()).colorAt(400, 280), 0);
  await page.keyboard.press('Backquote');
  await until(async () => (await look()).isBlank);
});

test('a panic shows its file and line on the screen, however long its message', async () => {
  await page.keyboard.press('Enter');
  await until(() => shown('problem'));
  assert.match(await shown('problem'), /^panicked at src.games.mine\.rs:17:\d+:\n<b>0 lives<\/b>/);
  assert.doesNotMatch(await shown('problem'), /unreachable/);
  assert.ok((await page.$eval('#problem > *', (text) => text.getBoundingClientRect().top)) >= 0);
});

test('saving Rust or JavaScript reloads the page, which can import an npm package', async () => {
  scratch.edit(GAME, 'gravity is', 'it pulls at');
  await until(() => logs.includes('it pulls at 10.0'));
  scratch.edit('src/platform/js/loop.js', /$/, "import { lookup } from 'mrmime'; console.log(lookup('a.png'));");
  await until(() => logs.includes('image/png'));
});

test('saves by rename are noticed, however many and however quick', async () => {
  for (const title of ['One', 'Two', 'Three']) {
    for (const draft of ['a', 'b', title]) saveByRename('index.html', /<title>.*</, `<title>${draft}<`);
    await until(async () => (await page.title()) === title);
  }
  for (let saves = 0; saves < 4; saves++) saveByRename('Cargo.toml', /$/, '\n');
  saveByRename('Cargo.toml', /$/, '[oops');
  await until(async () => /Cargo\.toml/.test(await shown('problem')));
  saveByRename('Cargo.toml', '[oops', '');
  await until(isPlaying);
});

test('errors show in the page as text, with their file and line, until they are mended', async () => {
  const LOOP = 'src/platform/js/loop.js';
  for (const [file, from, to, message] of [
    [GAME, 'self.0.step();', 'self.0.stpe("</pre><script>");', 'no method named `stpe`.*LINE.*"</pre><script>"'],
    [LOOP, ' start();', ' start(;', 'LINE'],
    [LOOP, ' start();', ' strat();', 'strat is not defined.*LINE'],
    [LOOP, ' update();', ' updaet();', 'updaet is not defined.*LINE'],
    ['index.html', '<title>', '<script>early()</script><title>', 'early is not defined.*LINE'],
    ['index.html', '</body>', '<script>let = = 1</script></body>', 'SyntaxError.*LINE'],
    ['index.html', '<canvas></canvas>', '<p></p>', 'no <canvas>'],
  ]) {
    const clean = scratch.read(file);
    const line = clean.split(from)[0].split('\n').length;
    const wanted = new RegExp(message.replace('LINE', `${file}:${line}\\b`), 's');
    scratch.edit(file, from, to);
    await until(async () => wanted.test(await shown('problem')));
    scratch.write(file, clean);
  }
  await until(isPlaying);
});

test('a failed build is legible on a phone', async () => {
  await page.setViewport({ width: 390, height: 664, isMobile: true });
  scratch.edit(GAME, /$/, `\n${'oops'.repeat(50)}`);
  await until(async () => /oops/.test(await shown('problem')));
  assert.deepEqual(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth]), [390, 390]);
  scratch.edit(GAME, /(oops)+/, '');
});

test('it follows the first game listed', async () => {
  scratch.edit('index.html', /<title>.*</, '<title>{{title}}<');
  succeeds(scratch.make('new', 'NAME=newer'));
  await until(async () => (await page.title()) === 'Newer');
  scratch.edit('src/lib.rs', '"newer"', '"renamed"');
  await until(() => server.output().includes('Built renamed'));
  await page.reload();
  await until(isPlaying);
});

test('eight tabs all open', async () => {
  const tabs = [];
  while (tabs.length < 7) {
    tabs.push(await browser.newPage());
    await tabs.at(-1).goto(url.href);
    await tabs.at(-1).waitForSelector('canvas[width]');
  }
  for (const tab of tabs) await tab.close();
});

test('it keeps to the game that GAME names, and says when that is gone', async () => {
  await server.stop();
  server = start('make', ['dev', `PORT=${url.port}`, 'GAME=mine'], { cwd: scratch.folder, env: scratch.env });
  await until(async () => (await page.title()) === 'Mine');
  scratch.edit('src/lib.rs', '"mine"', '"yours"');
  await until(async () => /no game called 'mine'/.test(await shown('problem')));
});

test('a busy or senseless port is named, and dist/ is never written', () => {
  fails(scratch.make('dev', `PORT=${url.port}`), new RegExp(`port ${url.port} is busy.*PORT=`));
  fails(scratch.make('dev', 'PORT=http'), /PORT must be.*'http'/);
  assert.ok(!scratch.has('dist'));
});
