// Builds the code of docs/recipes.md as one game, and plays it natively and from its zip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { succeeds } from '../../../tests/browser/helpers/build.mjs';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildSource, UNOPTIMISED } from '../scratch.mjs';

const blocks = [...readText('docs/recipes.md').matchAll(/^```(\w*) ?(.*?)\n(.*?)^```$/gms)];
const rust = blocks.filter(([, kind]) => kind === 'rust').map(([, , , code]) => code);
const source = ['use crate::prelude::*;\n', ...rust, readText('template/tests/fixtures/recipes_game.rs')].join('\n');

let project;
const build = await buildSource('recipes', source, (scratch) => {
  project = scratch;
  scratch.write('src/games/recipes/played.rs', readText('template/tests/fixtures/recipes_played.rs'));
  for (const [, kind, file, code] of blocks.filter(([, kind]) => kind !== 'rust')) {
    const side = (without) => code.replace(without, '').replace(/^./gm, '');
    if (kind === 'diff') scratch.edit(file, side(/^\+.*\n/gm), side(/^-.*\n/gm));
    else scratch.write(file, code);
  }
});

test('the recipes are laid out as make lint wants, and do natively what they say', () => {
  succeeds(project.run('rustfmt', ['--check', '--edition=2024', 'src/games/recipes.rs']));
  assert.match(succeeds(project.run('cargo', ['test', '--lib', 'recipes::'], UNOPTIMISED)), / 7 passed/);
});

inEachBrowser((test) => {
  test('the recipes play four voices and ZzFX, and show buttons to a finger', async (open) => {
    const before = () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.zzfxPeak = Math.max(...this.buffer.getChannelData(0));
        start.call(this);
      };
    };
    const game = await open(build, { speakers: true, before });
    assert.deepEqual(await game.tap(8, 2), []);
    assert.ok((await game.evaluate(() => window.zzfxPeak)) > 0.1);
    await game.evaluate(() => Object.assign(spy.speakers, { currentTime: 0.1 }) && 0);
    await (await game.touch(14.7, 7.7)).end();
    assert.deepEqual(await game.frames(2), ['◀', '▶', '▲']);
    const waves = new Set((await game.sounds()).map((sound) => sound.wave));
    assert.deepEqual([...waves].sort(), ['custom', 'sine', 'square', 'triangle']);
  });
});
