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

const PLAY = readPlay('click 50 50, press Space, press ArrowLeft, wait 0.3');
const framed = (attributes) => `<link rel=icon href=data:,><body style=margin:0>
  <iframe src=/jam/game/ style=border:0;width:100vw;height:100vh;display:block ${attributes}></iframe>`;
const HOSTS = { '/in-a-frame': framed(''), '/in-a-sandbox': framed('sandbox=allow-scripts') };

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
  for (const step of PLAY) await step(page);
  assert.ok(!readPng(await page.screenshot()).isBlank, 'it draws nothing');
  assert.deepEqual(faults, []);
}

const builds = await Promise.all(listGames().map(buildGame));
assert.ok(findBrowsers().length > 0, 'no browser was found; `make test` says how to get one');

for (const installed of findBrowsers()) {
  test(installed.name, async (context) => {
    const browser = await launch(installed);
    context.after(() => browser.close());
    for (const { name, page: html } of builds) {
      const file = join(temporaryFolder(), 'index.html');
      writeFileSync(file, html);
      const server = await serve(({ url }, response) => sendFile(response, 'index.html', HOSTS[url] ?? html));
      const served = ['/jam/game/', ...Object.keys(HOSTS)].map((path) => new URL(path, server.url));
      for (const { href } of [pathToFileURL(file), ...served]) {
        const page = await browser.newPage();
        await context.test(`${name} plays with no error or request at ${href}`, () => play(page, href));
        await page.close();
      }
      server.close();
    }
  });
}
