// Builds the code of docs/recipes.md as one game, with the examples of docs/api.md,
// and plays it natively and from its zip.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildSource, UNOPTIMISED } from '../scratch.mjs';

const blocksOf = (page) => [...readText(page).matchAll(/^```(\w*) ?(.*?)\n(.*?)^```$/gms)];
const rustOf = (page) => [
  'use crate::prelude::*;\n',
  ...blocksOf(page).flatMap(([, kind, , code]) => (kind === 'rust' ? [code] : [])),
];
const fixture = (name) => readText(`template/tests/fixtures/${name}.rs`);
const source = [...rustOf('docs/recipes.md'), fixture('recipes_game')].join('\n');

let project;
const build = await buildSource('recipes', source, (scratch) => {
  project = scratch;
  scratch.write('src/games/recipes/played.rs', fixture('recipes_played'));
  scratch.write('src/games/recipes/api.rs', [...rustOf('docs/api.md'), fixture('api_used')].join('\n'));
  cpSync(scratch.path('template/tests/platform/images/many-colours.png'), scratch.path('src/games/recipes/hero.png'));
  for (const [, kind, file, code] of blocksOf('docs/recipes.md').filter(([, kind]) => kind !== 'rust')) {
    const side = (without) => code.replace(without, '').replace(/^./gm, '');
    if (kind === 'diff') scratch.edit(file, side(/^\+.*\n/gm), side(/^-.*\n/gm));
    else scratch.write(file, code);
  }
});

test('the recipes and examples are laid out as make lint wants, and do natively what they say', () => {
  succeeds(project.run('rustfmt', ['--check', '--edition=2024', 'src/games/recipes.rs']));
  assert.match(succeeds(project.run('cargo', ['test', '--lib', 'recipes::'], UNOPTIMISED)), / 13 passed/);
});

inEachBrowser((test) => {
  test('the recipes play four voices and ZzFX until muted, show buttons to a finger, and dash a line', async (open) => {
    const before = () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.zzfxPeak = Math.max(...this.buffer.getChannelData(0));
        start.call(this);
      };
      CanvasRenderingContext2D.prototype.setLineDash = (dashes) => (window.dashes = dashes);
    };
    const game = await open(build, { speakers: true, before });
    assert.deepEqual(await game.tap(8, 2), []);
    assert.ok((await game.evaluate(() => window.zzfxPeak)) > 0.1);
    await game.evaluate(() => Object.assign(spy.speakers, { currentTime: 0.1 }) && 0);
    await (await game.touch(14.7, 7.7)).end();
    assert.deepEqual(await game.frames(2), ['◀', '▶', '▲']);
    const waves = new Set((await game.sounds()).map((sound) => sound.wave));
    assert.deepEqual([...waves].sort(), ['custom', 'sine', 'square', 'triangle']);
    assert.deepEqual(await game.evaluate(() => window.dashes), [0.25]);
    await game.press('KeyM');
    await game.evaluate(() => (window.zzfxPeak = 0));
    await game.tap(8, 2);
    assert.equal(await game.evaluate(() => window.zzfxPeak), 0);
  });
});
