// `make dev`, with a browser open on it while the source changes.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { fails, Scratch, start } from '../../../tests/browser/helpers/build.mjs';
import { findBrowsers, launch } from '../../../tools/check/browser.mjs';
import { readPng } from '../../../tools/check/picture.mjs';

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
        assert!(!input.key(Key::ENTER).held(), "<b>{} lives</b>", 0);
    }
    fn draw(&self, canvas: &Canvas) {
        canvas.overlay(&self.0);
    }
}`;

const scratch = new Scratch();
scratch.addGame('mine', SOURCE);
const logs = [];
let server, browser, page, url;

/** Waits for a condition, through any reloads. */
async function until(condition) {
  for (let tries = 0; tries < 3000; tries++) {
    if (
      await Promise.resolve()
        .then(condition)
        .catch(() => false)
    )
      return;
    await setTimeout(50);
  }
  assert.fail(`never happened: ${condition}\n${server.output()}`);
}
const shown = (id) => page.$eval(`#${id}`, (panel) => (panel.hidden ? '' : panel.textContent));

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

test('a key toggles shapes, contacts and frame times', async () => {
  const look = async () => readPng(await page.screenshot());
  assert.ok((await look()).isBlank);
  await page.keyboard.press('Backquote');
  await until(async () => /update [\d.]+ ms\ndraw +[\d.]+ ms/.test(await shown('frame-time')));
  await until(async () => (await look()).colorAt(400, 400) === 0xff4060);
  assert.notEqual((await look()).colorAt(400, 280), 0);
  await page.keyboard.press('Backquote');
  await until(async () => (await look()).isBlank);
});

test('a panic shows its message, file and line', async () => {
  await page.keyboard.press('Enter');
  await until(() => shown('problem'));
  assert.match(await shown('problem'), /src.games.mine\.rs:17:\d+:\n<b>0 lives<\/b>/);
});

test('saving Rust, JavaScript or index.html reloads the page', async () => {
  scratch.edit(GAME, 'gravity is', 'it pulls at');
  await until(() => logs.includes('it pulls at 10.0'));
  scratch.edit('src/platform/js/loop.js', /$/, 'console.log("from the loop");');
  await until(() => logs.includes('from the loop'));
  scratch.edit('index.html', '<title>{{title}}', '<title>Edited');
  await until(async () => (await page.title()) === 'Edited');
});

test('errors in any of them show in the page as text, until they are mended', async () => {
  for (const [file, from, to, message] of [
    [GAME, 'self.0.step();', 'self.0.stpe("</pre><script>");', /no method named `stpe`.*"<\/pre><script>"/s],
    ['src/platform/js/loop.js', 'start();', 'start(;', /loop\.js:\d+/],
    ['index.html', '<canvas></canvas>', '<p></p>', /no <canvas>/],
  ]) {
    scratch.edit(file, from, to);
    await until(async () => message.test(await shown('problem')));
    scratch.edit(file, to, from);
    await until(async () => (await shown('problem')) === '');
  }
});

test('a busy or senseless port is named, and dist/ is never written', () => {
  fails(scratch.make('dev', `PORT=${url.port}`), new RegExp(`port ${url.port} is busy.*PORT=`));
  fails(scratch.make('dev', 'PORT=http'), /PORT must be.*'http'/);
  assert.ok(!scratch.has('dist'));
});
