import assert from 'node:assert/strict';
import { run, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { readText } from '../../../tools/lib/project.mjs';
import { inEachBrowser } from '../play.mjs';
import { buildSource } from '../scratch.mjs';

const build = await buildSource(
  'fingerprint',
  readText('template/tests/platform/determinism.rs').replace('bonk13::', 'crate::'),
);
const output = succeeds(run('cargo', ['test', '--quiet', '--test', 'platform', 'determinism', '--', '--nocapture']));
const [, native] = output.match(/fingerprint (\d+)/);

inEachBrowser((test) => {
  test('ten seconds of busy physics end in the same bits as they do natively', async (open) => {
    assert.deepEqual(await (await open(build)).texts(), [native]);
  });
});
