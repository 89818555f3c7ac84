// Every game's zip must play wherever a jam or a player puts it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { findBrowsers, launch } from '../../tools/check/browser.mjs';
import { readPng } from '../../tools/check/picture.mjs';
import { readPlay } from '../../tools/check/play.mjs';
import { listGames } from '../../tools/lib/project.mjs';
import { sendFile, serve } from '../../tools/lib/serve.mjs';
import { buildGame, temporaryFolder } from './helpers/build.mjs';

const PLAY = await readPlay('press Space, click 50 50, press ArrowLeft, wait 0.3');
const framed = (source, attributes = '') => `<link rel=icon href=data:,><body style=margin:0>
  <iframe src=${source} style=border:0;width:100vw;height:100vh;display:block ${attributes}></iframe>`;

/** Serves a game's page, and gives the address of each way to host it. The strictest is first. */
async function host(html, context) {
  const file = join(temporaryFolder(), 'index.html');
  writeFileSync(file, html);
  const hosts = {};
  const server = await serve(({ url }, response) => sendFile(response, 'index.html', hosts[url] ?? html));
  context.after(server.close);
  hosts['/in-a-sandbox'] = framed('/jam/game/', 'sandbox=allow-scripts');
  hosts['/in-a-frame'] = framed('/jam/game/');
  hosts['/in-a-frame-of-another-site'] = framed(`http://localhost:${server.url.port}/jam/game/`);
  return [...[...Object.keys(hosts), '/jam/game/'].map((path) => new URL(path, server.url)), pathToFileURL(file)];
}

async function play(page, url) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (sent) => sent.url() === url || /^(data|blob):|\/jam\/game\/$/.test(sent.url()) || faults.push(sent.url()),
  );
  await page.goto(url);
  // The first frame gives the canvas a width.
  const frame = page.frames().at(-1);
  await frame.waitForSelector('canvas[width]').catch(() => assert.fail(`it did not start. ${faults}`));
  await frame.evaluate(() => {
    window.arrived = [];
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, ({ code }) => arrived.push(code ?? type));
  });
  for (const step of PLAY) await step(page);
  assert.deepEqual(await frame.evaluate(() => arrived), ['Space', 'pointerdown', 'ArrowLeft']);
  assert.ok(!readPng(await page.screenshot()).isBlank, 'it draws nothing');
  assert.deepEqual(faults, []);
}

const builds = await Promise.all(listGames().map(buildGame));
assert.ok(findBrowsers().length > 0, 'no browser was found; `make test` says how to get one');

for (const installed of findBrowsers()) {
  test(installed.name, async (context) => {
    const browser = await launch(installed);
    context.after(() => browser.close());
    for (const build of builds) {
      const ways = await host(build.page, context);
      // Games share all that differs between the ways, so only the one that `make` ships tries them all.
      for (const { href } of build === builds[0] ? ways : [ways[0]]) {
        const page = await browser.newPage();
        const title = `${build.name} takes keys before any click, with no error or request, at ${href}`;
        await context.test(title, () => play(page, href));
        await page.close();
      }
    }
  });
}
