// A forker's first minutes, in a scratch copy. It runs a whole `make test`, so .ci/run runs it apart.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { Scratch, succeeds } from '../../tests/browser/helpers/build.mjs';

const scratch = new Scratch();
for (const args of [['new', 'NAME=my-game'], ['remove-demos'], [], ['lint'], ['test']]) {
  console.log(`In a fork: make ${args.join(' ')}`);
  succeeds(scratch.make(...args));
}
assert.deepEqual(readdirSync(scratch.path('dist')).sort(), ['my-game', 'my-game.zip']);
