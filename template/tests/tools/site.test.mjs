// What the workflow publishes.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { readText } from '../../../tools/lib/project.mjs';
import { fails, Scratch } from '../scratch.mjs';

test('a game that fails is named, and the others are published with the first as the front page', () => {
  const scratch = new Scratch();
  scratch.edit('src/lib.rs', /^ *"[^"]*" =>.*\n/gm, '');
  const source = readText('template/tests/fixtures/shape.rs');
  for (const name of ['second', 'first']) scratch.addGame(name, source.replace('"Dot"', `"${name}"`));
  scratch.edit('src/lib.rs', /ship! \{/, '$&\n    "broken" => games::first::Missing,');
  scratch.write('dist/index.html', 'old');
  fails(
    scratch.run('bash', ['tools/build/site.sh'], { PACK: 'plain' }),
    /these games failed, as shown above: broken\./,
  );
  assert.deepEqual(readdirSync(scratch.path('dist')).sort(), [
    'first',
    'first.zip',
    'index.html',
    'second',
    'second.zip',
  ]);
  assert.match(scratch.read('dist/index.html'), /<title>first</);
});
