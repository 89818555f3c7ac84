// The packed page: what it shows first, what it leaves out, and what a forker may do to it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { makePage } from '../../../tools/build/page.mjs';
import { readText } from '../../../tools/lib/project.mjs';
import { probe } from '../platform/probe.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildFixture, buildSource } from '../scratch.mjs';

const TITLE = `Café 🎱 $& $1 "it's" </title> <b> &amp; {{background}}`;
const template = readText('index.html');

const shape = await buildFixture('shape', undefined, 'packed');
const calls = await buildFixture('web_sys_calls', (scratch) => {
  scratch.edit('Cargo.toml', '"CanvasRenderingContext2d",', '$& "Document", "Window",');
});
const retitled = await buildSource(
  'retitled',
  readText('template/tests/fixtures/shape.rs').replace('"Dot"', () => JSON.stringify(TITLE)),
  (scratch) => scratch.write('index.html', `\ufeff${scratch.read('index.html').replaceAll('\n', '\r\n')}`),
);

/** The page that the build would make of an index.html, around a script that marks the canvas. */
function pageFrom(contents) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'title'), 'Plain');
  writeFileSync(join(folder, 'background'), Buffer.from('00102030', 'hex'));
  const script = `document.querySelector('canvas').getContext('2d');requestAnimationFrame(()=>{})`;
  return makePage(folder, script, Buffer.from(contents));
}

test('the way an editor saves index.html makes no difference', async () => {
  const saved = {
    CRLF: template.replaceAll('\n', '\r\n'),
    BOM: `\ufeff${template}`,
    'UTF-16': Buffer.from(`\ufeff${template}`, 'utf16le'),
    'upper-case tags': template.replace(/<\/?[a-z]+/g, (tag) => tag.toUpperCase()),
    comments: template.replace('<body>', '<!-- </body> <canvas> <script> é {{title}} --><body>'),
  };
  const wanted = await pageFrom(template);
  for (const [way, contents] of Object.entries(saved)) assert.equal(await pageFrom(contents), wanted, way);
});

test('an index.html that cannot work is refused with the remedy', async () => {
  await assert.rejects(pageFrom(template.replace('<canvas></canvas>', '<!-- $& -->')), /no <canvas>/);
  await assert.rejects(pageFrom(Buffer.from(template.replace('{{title}}', 'Café'), 'latin1')), /not UTF-8/);
  await assert.rejects(pageFrom(Buffer.from(template, 'utf16le')), /not UTF-8/);
  for (const open of ['<script>', '<!-- never closed', '<textarea>', '<style>', '<p title="', '<template>']) {
    await assert.rejects(pageFrom(template.replace('</body>', open)), /index\.html .*never closed.* line \d+/, open);
  }
});

test('styles that esbuild doubts are named, and left as they are', async (context) => {
  const warnings = context.mock.method(console, 'error', () => {});
  const css = 'p { color: red; \n canvas {';
  assert.ok((await pageFrom(template.replace('canvas {', css))).includes(css));
  assert.match(warnings.mock.calls[0].arguments[0], /warning: index\.html: Expected "}"/);
});

inEachBrowser((test) => {
  test('valid HTML and modern CSS mean the same once minified', async (open) => {
    const css = `@layer a, b; p { a { color: red } &:hover { color: blue } } @starting-style { p { opacity: 0 } }
      @layer b { p { --gap: 1px  2px } } @container (width > 1px) { p { top: 1px } } /* </p> */`;
    const html = `<p>score < 13 <3 a<=b & c > d</p><p style="color: rgb(0 0 9)"><a href=#><b>x</b></a> y</p>
      <textarea><b> <!-- kept --></textarea><a href=#><div>block</div></a><svg><path/><circle/></svg>
      <main style=white-space:pre> a  b\n<i>c</i>\n<i>d</i> <ul><li>e</li>\n<li>f</li></ul><pre>\n\ng</pre></main>`;
    const page = await pageFrom(template.replace('<style>', `$&${css}`).replace('</body>', html));
    const seen = await (await open({ page })).evaluate(() => {
      const [canvas, link, text] = ['canvas', 'p a', 'textarea'].map((name) => document.querySelector(name));
      return {
        rules: [...document.styleSheets[0].cssRules].slice(0, 5).map(({ cssText }) => cssText.match(/^\S+|&:hover/g)),
        canvas: canvas.clientWidth,
        colors: [link, link.parentNode].map((element) => getComputedStyle(element).color),
        texts: [...[...document.querySelectorAll('p, a > div')].map(({ textContent }) => textContent), text.value],
        spaced: document.querySelector('main').textContent,
        shapes: document.querySelector('svg').children.length,
      };
    });
    assert.deepEqual(seen, {
      rules: [['@layer'], ['p', '&:hover'], ['@starting-style'], ['@layer'], ['@container']],
      canvas: 800,
      colors: ['rgb(255, 0, 0)', 'rgb(0, 0, 9)'],
      texts: ['score < 13 <3 a<=b & c > d', 'x y', 'block', '<b> <!-- kept -->'],
      spaced: ' a  b\nc\nd e\nf\ng',
      shapes: 2,
    });
  });

  test('a title of any characters comes through, from the game or from index.html', async (open) => {
    assert.equal(await (await open(retitled)).page.title(), TITLE);
    const typed = `Café 🎱 $& "it's"`;
    const page = await pageFrom(template.replaceAll('{{title}}', () => typed));
    assert.equal(await (await open({ page })).page.title(), typed);
  });

  test("the page has the game's colour before the game is unpacked", async (open) => {
    // The page puts off unpacking with a timer. Firefox may run that before DOMContentLoaded, so look as it is set.
    const before = () => {
      const setTimer = setTimeout;
      window.setTimeout = (...given) => {
        window.atFirst ??= [getComputedStyle(document.body).backgroundColor, Boolean(spy.isUnpacked)];
        return setTimer(...given);
      };
    };
    const game = await open(shape, { before });
    assert.deepEqual(await game.evaluate(() => atFirst), ['rgb(16, 32, 48)', false]);
    const { colorAt } = await game.screenshot();
    assert.deepEqual([colorAt(0, 0), colorAt(400, 300)], [0x102030, 0xffffff]);
  });

  test('web-sys can return a string, throw and call a Closure', async (open) => {
    const game = await open(calls);
    await game.evaluate(() => {
      window.name = 'Café 🎱';
      for (const _ of [1, 2]) dispatchEvent(new Event('ping'));
    });
    assert.deepEqual(await game.frames(), ['Café 🎱', 'bonk', 'it threw', '2']);
  });

  test('what a game does not call is not in its script or its wasm, and no path of the builder is', async (open) => {
    const before = () => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (bytes, imports) => {
        window.wasm = [...bytes];
        return instantiate(bytes, imports);
      };
      window.Function = new Proxy(Function, {
        apply(real, _, args) {
          window.script = args.at(-1);
          return real(...args);
        },
      });
    };
    const unpack = async (build) => {
      const [script, wasm] = await (await open(build, { before })).evaluate(() => [window.script, window.wasm]);
      return { script, wasm: Buffer.from(wasm) };
    };
    const [least, most, bound] = [await unpack(shape), await unpack(probe), await unpack(calls)];
    const parts = 'keydown pointerdown getGamepads AudioContext localStorage fillText Gradient random blur'.split(' ');
    assert.deepEqual(
      parts.filter((part) => most.script.includes(part)),
      parts,
    );
    assert.deepEqual(
      parts.filter((part) => least.script.includes(part)),
      [],
    );
    assert.ok(least.wasm.length < 500, `the physics or the heap is in ${least.wasm.length} bytes of wasm`);
    for (const { script, wasm } of [most, bound]) {
      assert.doesNotMatch(script + wasm, /[/\\](home|root|Users|tmp|\.cargo|target)[/\\]|bonk13-\w/);
    }
  });
});
