// A forker's first minutes, in a scratch copy. It runs a whole `make test`, so only `make ci` runs it.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { succeeds } from '../../tests/browser/helpers/build.mjs';
import { Scratch } from './scratch.mjs';

const scratch = new Scratch();
scratch.edit('Cargo.toml', '[package]\nname = "bonk13"', '[package]\nname = "my-entry"');
for (const args of [['new', 'NAME=my-game'], ['remove-demos'], ['size'], ['ci']]) {
  console.log(`In a fork: make ${args.join(' ')}`);
  succeeds(scratch.make(...args));
}
assert.deepEqual(readdirSync(scratch.path('dist')).sort(), ['my-game', 'my-game.zip']);
