// Opens a built game in each browser and plays it, a frame at a time. platform/starter.test.mjs shows how.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { findBrowsers, launch } from '../../tools/check/browser.mjs';
import { readPng } from '../../tools/check/picture.mjs';
import { sendFile, serve } from '../../tools/lib/serve.mjs';
import { installSpy } from './spy.mjs';

/** Each starts for the first suite of this process, and closes after the last. */
const browsers = findBrowsers().map((installed) => ({ ...installed, suites: 0 }));

/** Calls `define(test, browserName)` for each browser. A test is given `open(build, options)`. */
export function inEachBrowser(define) {
  assert.ok(browsers.length > 0, 'no browser was found; `make test` says how to get one');
  for (const browser of browsers) {
    browser.suites++;
    describe(browser.name, () => {
      before(() => (browser.running ??= launch(browser)));
      after(async () => {
        if (--browser.suites > 0) return;
        const { running } = browser;
        browser.running = undefined;
        await (await running)?.close();
      });
      const test = (title, body) => it(title, async (context) => playIn(await browser.running, context, body));
      define(test, browser.name);
    });
  }
}

/** Fails if a page that the test opened logs an error. */
async function playIn(browser, context, body) {
  const games = [];
  await body(async (build, options = {}) => {
    const game = new Game(await browser.newPage(), options.realTime);
    games.push(game);
    context.after(() => game.close());
    await game.open(build, options);
    return game;
  }, context);
  for (const game of games) assert.deepEqual(game.errors, []);
}

/** A game in a tab. Positions are in the game's units. `page` is Puppeteer's own. */
export class Game {
  errors = [];
  requests = [];

  constructor(page, realTime) {
    Object.assign(this, { page, realTime });
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('request', (request) => /^(data|blob):/.test(request.url()) || this.requests.push(request.url()));
  }

  /**
   * Serves the build from a sub-folder, on a port and so with a storage of its own. Options:
   * `viewport`; `before`, a function to run in the page first; `host`, the HTML of a page whose
   * iframe has the source "game/"; `url`, to open that instead; `realTime`, to let frames run freely;
   * `speakers`, to stand in for the sound card, which `sounds()` needs.
   */
  async open(build, { viewport, before, host, url, speakers }) {
    const files = { '/jam/': host, '/jam/game/': build?.page };
    this.server = await serve((request, response) => sendFile(response, 'index.html', files[request.url]));
    await this.page.setViewport({ width: 800, height: 600, ...viewport });
    await this.page.evaluateOnNewDocument(installSpy, { realTime: this.realTime, speakers });
    if (before) await this.page.evaluateOnNewDocument(before);
    await this.page.goto(url ?? `${this.server.url}jam/${host ? '' : 'game/'}`);
    await this.firstFrame();
  }

  async firstFrame() {
    this.frame = this.page.frames().at(-1);
    await this.until(() => window.spy?.frames || window.spy?.waiting.length).catch((error) => {
      throw new Error(`the game did not start: ${this.errors.join('; ') || error.message}`);
    });
    if (!this.realTime) await this.frames(1);
  }

  async reload() {
    await this.page.reload();
    await this.firstFrame();
  }

  async close() {
    await this.page.close();
    this.server?.close();
  }

  evaluate = (script, ...args) => this.frame.evaluate(script, ...args);
  until = (script, ...args) => this.frame.waitForFunction(script, { polling: 20 }, ...args);

  /** Shows `count` frames of a screen that runs at `hertz`, and returns the last one's texts. */
  frames = (count = 1, hertz = 60) => this.evaluate((...args) => spy.advance(...args), count, 1000 / hertz);
  /** Lets game time pass, in few frames. */
  wait = (seconds) => this.frames(Math.round(seconds * 10), 10);
  /** The lines of text in the latest frame. */
  texts = () => this.evaluate(() => spy.texts);
  /** Each sound so far, as its `wave` and the time `at` which it starts. */
  sounds = () => this.evaluate(() => spy.sounds);

  /** Where a point of the game is in its frame, as `[x, y]` in CSS pixels. */
  toScreen(x, y) {
    const place = (point) => {
      const { x, y } = document.querySelector('canvas').getContext('2d').getTransform().transformPoint(point);
      return [x / devicePixelRatio, y / devicePixelRatio].map(Math.round);
    };
    return this.evaluate(place, { x, y });
  }

  /** Holds a key or lets it go, by its `KeyboardEvent.code`. */
  key = (code, down) => this.page.keyboard[down ? 'down' : 'up'](code === 'Space' ? ' ' : code);

  /** Presses and releases a key, and lets the game see both. */
  async press(code) {
    await this.key(code, true);
    await this.key(code, false);
    return this.frames(2);
  }

  /** Clicks, and lets the game see it. */
  async tap(x, y) {
    await this.page.mouse.click(...(await this.toScreen(x, y)));
    return this.frames(2);
  }

  /** Puts a finger down, and returns its `move(x, y)` and `end()`. */
  async touch(x, y) {
    const finger = await this.page.touchscreen.touchStart(...(await this.toScreen(x, y)));
    return { move: async (x, y) => finger.move(...(await this.toScreen(x, y))), end: () => finger.end() };
  }

  /** The tab's `width`, `height` and `colorAt(x, y)`, as 0xRRGGBB. Also saved, given a `path`. */
  screenshot = async (path) => readPng(await this.page.screenshot({ path }));
}
