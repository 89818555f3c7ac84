// docs/api.md names all that the prelude offers, by rustdoc's account, and no call that it lacks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { run, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { ROOT, readText } from '../../../tools/lib/project.mjs';

succeeds(run('cargo', ['doc', '--quiet', '--no-deps']));
const read = (page) =>
  readFileSync(join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target'), 'doc/bonk13', page), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const pages = matches(read('all.html'), /href="((?:(?:math|physics|platform)\/|macro\.)[^"]*html)"/g);
const offered = pages.flatMap((page) => {
  const [ownPart] = read(page).split(
    /id="(?:trait-implementations|synthetic-implementations|foreign-impls|implementors)"/,
  );
  const members = matches(ownPart, /id="(?:(?:ty)?method|structfield|variant|associatedconstant)\.([a-z]\w*)/gi);
  return [page.split('.').at(-2), ...members];
});
const code = matches(readText('docs/api.md').replaceAll('```', '`'), /`([^`]+)`/g).join(' ');

test('docs/api.md names every type, call, field and variant', () => {
  for (const known of ['vec2', 'pose_before', 'Gamepad', 'slop', 'log', 'lerp'])
    assert.ok(offered.includes(known), known);
  const named = code.split(/\W+/);
  assert.deepEqual(
    offered.filter((name) => !named.includes(name)),
    [],
  );
});

test('every call in docs/api.md exists', () => {
  assert.deepEqual(
    matches(code, /(\w+)\(/g).filter((name) => !['Some', 'any'].includes(name) && !offered.includes(name)),
    [],
  );
});
