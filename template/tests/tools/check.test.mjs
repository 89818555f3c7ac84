// `make check`, with a zip that breaks each rule; and `make images`.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { buildGame, run, succeeds, temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { findBrowsers } from '../../../tools/check/browser.mjs';
import { Busy, Hang, patiently } from '../../../tools/check/patience.mjs';
import { fitPng, readPng } from '../../../tools/check/picture.mjs';
import { unzip } from '../../../tools/check/unzip.mjs';
import { ROOT } from '../../../tools/lib/project.mjs';
import { fails, Scratch, start } from '../scratch.mjs';

const require = createRequire(new URL('../../../tools/', import.meta.url));
const { zipSync } = require('fflate');
const { PNG } = require('pngjs');

const starter = await buildGame('starter');

/** A zip's bytes, from an object of names and contents. */
function zipped(files, options) {
  const entries = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** An entry that runs a script when it is clicked. */
const entry = (script, files) =>
  zipped({ 'index.html': `<h1>Hi</h1><script>onclick=()=>{${script}}</script>`, ...files });

function saved(bytes) {
  const path = join(temporaryFolder(), `my $entry's (1).zip`);
  writeFileSync(path, bytes);
  return path;
}

/** Runs `make check` on a zip's bytes, and adds the rules that it found `broken` to the result. */
async function check(bytes, play = 'click 50 50, wait 0.5', ...settings) {
  const { status, output } = await start('make', ['check', `ZIP=${saved(bytes)}`, `PLAY=${play}`, ...settings]).ended;
  const broken = [...output.matchAll(/^FAIL {2}(.*)/gm)].map(([, rule]) => rule);
  return { status, output, broken };
}

/** Settings that leave only the first browser, for what no browser does differently. */
const [first, ...others] = findBrowsers();
const ONE_BROWSER = others.map(({ name }) => `${name.toUpperCase()}=none`);

/** Asserts that each browser gave a reason that matches. */
function assertSeenInAll({ output }, reason) {
  for (const { name } of findBrowsers()) assert.match(output, new RegExp(`${name}: .*${reason}`));
}

describe('in browsers', { concurrency: 2 }, () => {
  test('a page that hangs times out, and is not called blank', async () => {
    const result = await check(
      zipped({ 'index.html': '<script>onclick=()=>{for(;;);}</script>' }),
      undefined,
      'PATIENCE=4',
    );
    fails(result, /FAIL {2}keeps running.*the picture was not judged/s);
    assertSeenInAll(result, 'no answer for 4 s');
    assert.equal(result.broken.length, 1, result.output);
  });

  test('so does a page that never finishes loading', async () => {
    const page = zipped({ 'index.html': '<h1>Hi</h1><script>location.reload()</script>' });
    const result = await check(page, 'wait 0', 'PATIENCE=1', ...ONE_BROWSER);
    fails(result, /FAIL {2}keeps running/);
    assert.doesNotMatch(result.output, /blank/);
  });

  test('the starter passes every rule, and its first frame is timed', async () => {
    const output = succeeds(await check(readFileSync(starter.zip), ''));
    assert.equal(output.match(/^pass/gm).length, 9);
    for (const { name } of findBrowsers()) assert.match(output, new RegExp(`First frame after: .*\\d ms in ${name}`));
  });

  test("an entry that needs the jam's WebXR libraries is not tried, and not blamed", async () => {
    const page = `<script src=https://play.js13kgames.com/2026/webxr/aframe.js></script>
      <script src=/2025/webxr/three.js></script><script>AFRAME.registerComponent()</script>`;
    const result = await check(zipped({ 'index.html': page }), 'wait 0.2', ...ONE_BROWSER);
    fails(result, /not tried in \w+: the game needs .*webxr.*the jam hosts.*no verdict/s);
    assert.deepEqual(result.broken, []);
  });

  test('an entry of several files passes however it names them and reaches storage', async () => {
    const files = {
      './': '',
      './index.html': '<script type=module src="js/my game é.js"></script><script src=js/more.js></script>',
      './js/my game é.js': `alert('Hi'); document.body.append('Hi');
        localStorage.setItem('a.set', 1); localStorage['a.field'] = localStorage.getItem('a.got') ?? localStorage.read`,
      'js/.//more.js': `Storage.prototype.setItem.call(localStorage, 'a.called', 1);
        new StorageEvent('storage', { storageArea: localStorage });
        console.assert(localStorage === window.localStorage && localStorage.getItem === Storage.prototype.getItem);
        sessionStorage.setItem('not.shared', 1); sessionStorage.clear()`,
      '__MACOSX/._index.html': '',
    };
    const output = succeeds(await check(zipped(files)));
    assert.match(output, /__MACOSX.*Storage keys used: a.called, a.field, a.got, a.set, read\n/s);
    assert.doesNotMatch(output, /not tried/);
  });

  test('errors of each kind, localStorage.clear() and a picture blank but for a loading bar break three rules', async () => {
    const script = `Storage.prototype.clear.call(localStorage);
      console.error("logged");Promise.reject(Error("rejected"));thrown()`;
    const result = await check(
      zipped({ 'index.html': `<body style=background:red><progress></progress><script>${script}</script>` }),
    );
    const broken = ['no console error', 'no localStorage.clear()', 'the picture is not blank'];
    assert.deepEqual([result.status, result.broken], [2, broken]);
    for (const reason of ['logged', 'rejected', 'thrown', 'wipe', 'one colour']) assertSeenInAll(result, reason);
  });

  test('a WebGL entry is judged only by the browsers that have WebGL', async () => {
    const page = `<canvas></canvas><script>
      const gl = document.querySelector('canvas').getContext('webgl2');
      gl.clearColor(1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT)</script>`;
    const output = succeeds(await check(zipped({ 'index.html': page }), 'wait 0.2'));
    // Whether a browser has WebGL depends on the machine.
    for (const { name } of findBrowsers()) {
      assert.match(output, new RegExp(`keeps running in .*${name}|not tried in ${name}: .*needs WebGL.*no display`));
    }
  });

  test('WebGL does not excuse an entry that spoils its own canvas', async () => {
    const script = `const c=document.createElement('canvas');c.getContext('2d');c.getContext('webgl').flush()`;
    const { broken } = await check(entry(script), 'click 50 50', ...ONE_BROWSER);
    assert.deepEqual(broken, ['no console error']);
  });

  test('a browser that cannot start is named, and the other gives its verdict', async () => {
    const failing = join(temporaryFolder(), 'browser');
    writeFileSync(failing, '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    const other = first.name === 'Firefox' ? 'Chromium' : 'Firefox';
    const setting = other.toUpperCase();
    const output = succeeds(await check(entry(''), 'wait 0', `${setting}=${failing}`));
    assert.match(output, new RegExp(`not tried in ${other}: .*could not start.*${setting}=none`));
    assert.match(output, new RegExp(`pass {2}keeps running in ${first.name}\n`));

    const alone = await check(entry(''), 'wait 0', `${first.name.toUpperCase()}=${failing}`, `${setting}=none`);
    fails(alone, new RegExp(`not tried in ${first.name}.*no verdict`, 's'));
    assert.doesNotMatch(alone.output, new RegExp(other));
  });

  test('outside requests are reported and never sent', async (context) => {
    let connections = 0;
    const other = createServer((socket) => socket.destroy(void connections++)).listen(0, '127.0.0.1');
    context.after(() => other.close());
    await once(other, 'listening');
    const host = `127.0.0.1:${other.address().port}`;
    const result = await check(
      entry(`fetch('http://${host}/fetch').catch(()=>{}); new Image().src='http://${host}/image';
        new Worker(URL.createObjectURL(new Blob(["new WebSocket('ws://${host}/socket')"])));
        setTimeout(()=>location='http://${host}/leave',700)`),
      'click 50 50, wait 2',
    );
    fails(result, /FAIL {2}no outside request/);
    for (const path of ['fetch', 'image', 'socket', 'leave']) assertSeenInAll(result, `blocked .*${host}/${path}`);
    assert.equal(connections, 0);
  });

  test('missing files, with a wrong case, a backslash or an absolute path as the cause', async () => {
    const script = `for(const name of ['gone.png','Hero.png','art/a.png','/hero.png'])new Image().src=name`;
    const result = await check(entry(script, { 'hero.png': '', 'art\\a.png': '' }), undefined, ...ONE_BROWSER);
    fails(result, /FAIL {2}a standard zip\n.*art\\a\.png has a backslash.*FAIL {2}no missing file/s);
    const causes = ['gone.png is not in', 'Hero.png is spelled hero.png', 'a.png is spelled art', 'relative path'];
    for (const cause of causes) assert.ok(result.output.includes(cause), result.output);
  });
});

test('silence counts against a page only in so far as the machine had time for it', async () => {
  const never = new Promise(() => {});
  /** The ticks that a machine which gives that share of a core is waited for. */
  const ticksUntil = async (verdict, share) => {
    let ticks = 0;
    await assert.rejects(
      patiently(never, 0, () => ++ticks && share, 0),
      verdict,
    );
    return ticks;
  };
  assert.deepEqual([await ticksUntil(Hang, 1), await ticksUntil(Hang, 0.5), await ticksUntil(Busy, 0.1)], [15, 30, 61]);
});

test('13,312 bytes pass and 13,313 do not', async () => {
  const padded = (length) => zipped({ padding: randomBytes(length) }, { level: 0 });
  const room = 13312 - padded(0).length;
  assert.match((await check(padded(room))).output, /pass {2}13,312 bytes/);
  fails(await check(padded(room + 1)), /FAIL {2}13,313 bytes.*\n +1 over/);
});

test('a page that is not index.html at the root has its cause named', async () => {
  const causes = [
    [{ 'game/index.html': '', '__MACOSX/game/._index.html': '' }, /inside the folder game\/;/],
    [{ 'game\\index.html': '' }, /backslash.*inside the folder game\\;/s],
    [{ 'Index.html': '' }, /spelled Index\.html; rename/],
    [{ 'index.html.txt': '' }, /spelled index\.html\.txt/],
    [{ 'game\x1b[2J.html': '' }, /holds game \[2J\.html/],
    [{}, /holds no files/],
  ];
  for (const [files, cause] of causes) fails(await check(zipped(files)), cause);
});

test('a broken or unsafe zip is refused', async () => {
  const good = zipped({ 'index.html': 'stored as it is' }, { level: 0 });
  const liar = zipped({ 'index.html': Buffer.alloc(1e6) });
  liar.writeUInt32LE(10, liar.indexOf('PK\x01\x02') + 24);
  const packedWith = (method) => {
    const zip = Buffer.from(good);
    for (const offset of [8, zip.indexOf('PK\x01\x02') + 10]) zip.writeUInt16LE(method, offset);
    return zip;
  };
  const refusals = [
    [packedWith(9), /Deflate64.*choose Deflate/],
    [packedWith(14), /LZMA.*choose Deflate/],
    [packedWith(98), /PPMd.*choose Deflate/],
    [zipped({ 'index.html': '', './index.html': '' }), /is there twice/],
    ['', /is empty/],
    ['<html>', /not a zip, or it is cut off/],
    [good.subarray(0, -9), /not a zip, or it is cut off/],
    [Buffer.from(good.toString('latin1').replace('stored', 'broken'), 'latin1'), /"index.html" is damaged/],
    [zipped({ 'index.html': Buffer.alloc(16_000_001) }), /unpacks to more than 16,000,000 bytes/],
    [liar, /too many bytes/],
    [zipped({ link: '..' }, { os: 3, attrs: 0o120777 << 16 }), /is a link/],
    ...['../x', 'a/../../x', '..\\x', '/x', 'C:x'].map((name) => [zipped({ [name]: '' }), /points outside its folder/]),
  ];
  for (const [bytes, reason] of refusals) await assert.rejects(unzip(saved(bytes)), reason);
  fails(await check(''), /is empty/);
  fails(run('make', ['check', `ZIP=${ROOT}`]), /is not a file/);
  fails(await check(good, 'click 5'), /PLAY has the step 'click 5'/);
});

test('make images takes both pictures of the scene that PLAY sets', () => {
  const out = temporaryFolder();
  succeeds(new Scratch().make('images', 'GAME=starter', 'PACK=plain', `OUT=${out}`, 'PLAY=click 50 70, wait 2'));
  for (const [name, size, maxBytes] of [
    ['cover', [800, 500], 256_000],
    ['thumbnail', [320, 320], 64_000],
  ]) {
    const png = readFileSync(join(out, `starter-${name}.png`));
    const { width, height, colorAt } = readPng(png);
    assert.deepEqual([width, height], size);
    assert.ok(png.length <= maxBytes);
    const justAboveFloor = Array.from({ length: width }, (_, x) => colorAt(x, Math.round(0.84 * height)));
    assert.ok(new Set(justAboveFloor).size > 1, `no shape lies on the floor of the ${name}`);
  }
});

test('a busy picture is brought within its limit', () => {
  const noise = PNG.sync.write({
    width: 320,
    height: 320,
    data: randomBytes(4 * 320 * 320).map((v, i) => (i % 4 < 3 ? v : 255)),
  });
  assert.ok(noise.length > 64_000);
  const fitted = fitPng(noise, 64_000);
  assert.ok(fitted.length <= 64_000 && !readPng(fitted).isBlank);
});
