import assert from 'node:assert/strict';
import { readText } from '../../tools/project.mjs';
import { buildSource, run, succeeds } from './helpers/build.mjs';
import { inEachBrowser } from './helpers/play.mjs';

const build = await buildSource('fingerprint', readText('tests/games/determinism.rs').replace('bonk13::', 'crate::'));
const output = succeeds(run('cargo', ['test', '--quiet', '--test', 'games', 'determinism', '--', '--nocapture']));
const [, native] = output.match(/fingerprint (\d+)/);

inEachBrowser((test) => {
  test('ten seconds of busy physics end in the same bits as they do natively', async (open) => {
    assert.deepEqual(await (await open(build)).texts(), [native]);
  });
});
