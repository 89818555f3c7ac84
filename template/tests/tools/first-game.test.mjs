// Follows docs/first-game.md, step by step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBuild, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { Recording } from '../../../tools/dev/page/recording.js';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { Scratch, UNOPTIMISED } from '../scratch.mjs';

const page = readText('docs/first-game.md');
const scratch = new Scratch();
succeeds(scratch.make('new', page.match(/^make new (.*)/m)[1]));
for (const [, kind, file, code] of page.matchAll(/^```(rust|diff) ?(.*?)\n(.*?)^```$/gms)) {
  const side = (without) => code.replace(without, '').replace(/^./gm, '');
  if (kind === 'rust') scratch.write(file, code);
  else scratch.edit(file, side(/^\+.*\n/gm), side(/^-.*\n/gm));
}
// The reader's two kicks, as the page would save them.
const play = Object.assign(new Recording('keepy-up'), { steps: 70 });
play.channel('pointer_x', 0).record(60, 6);
play.channel('pointer_y', 0).record(60, 14);
for (const [step, state] of [1, 2, 1, 2, 0].entries()) play.channel('pointer_state', 0).record(60 + step, state);
scratch.write('tests/plays/keepy-up-1.play', play.toText());
succeeds(scratch.make('PACK=plain'));
const build = await readBuild(scratch.path('dist/keepy-up.zip'));

test('its code is laid out as make lint wants, and its command ends on both tests passing', () => {
  succeeds(scratch.run('rustfmt', ['--check', '--edition=2024', 'src/games/mod.rs', 'tests/games/main.rs']));
  const output = succeeds(scratch.run('cargo', page.match(/`cargo (test.*?)`/)[1].split(' '), UNOPTIMISED));
  assert.match(output.match(/^test result.*/gm).at(-1), / 2 passed/);
});

inEachBrowser((test) => {
  test('a kick scores, is saved, and sets the title through its own JavaScript', async (open) => {
    const game = await open(build);
    assert.equal(await game.page.title(), 'Keepy Up');
    await game.wait(1);
    assert.deepEqual(await game.tap(6, 14), ['1', 'Best 1']);
    assert.equal(await game.page.title(), 'A new best!');
    assert.deepEqual(await game.wait(3), ['0', 'Best 1']);
    assert.equal(await game.evaluate(() => localStorage.getItem('keepy-up.best')), '1');
  });
});
