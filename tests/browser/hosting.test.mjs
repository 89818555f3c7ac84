// Every game's zip must start wherever a jam or a player puts it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listGames } from '../../tools/lib/project.mjs';
import { buildGame, temporaryFolder } from './helpers/build.mjs';
import { inEachBrowser } from './helpers/play.mjs';

const framed = (attributes) => ({
  host: `<link rel=icon href=data:,><body style=margin:0>
    <iframe src=game/ style=border:0;width:100vw;height:100vh;display:block ${attributes}></iframe>`,
});

function fromDisk(build) {
  const file = join(temporaryFolder(), 'index.html');
  writeFileSync(file, build.page);
  return { url: pathToFileURL(file).href };
}

const PLACES = {
  'from a file': fromDisk,
  'from a sub-folder': () => ({}),
  'in a frame': () => framed(''),
  'in a sandboxed frame': () => framed('sandbox=allow-scripts'),
};

const builds = await Promise.all(listGames().map(buildGame));

inEachBrowser((test) => {
  for (const build of builds) {
    for (const [place, options] of Object.entries(PLACES)) {
      test(`${build.name} plays ${place} with no error or request`, async (open) => {
        const game = await open(build, options(build));
        await game.page.mouse.click(400, 300);
        for (const key of ['Space', 'ArrowLeft']) await game.press(key);
        await game.wait(1);
        assert.ok(!(await game.screenshot()).isBlank);
        const extras = game.requests.filter((url) => url !== game.page.url() && !url.endsWith('/jam/game/'));
        assert.deepEqual(extras, []);
      });
    }
  }
});
