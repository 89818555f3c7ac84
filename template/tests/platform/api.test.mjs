// Holds each call that docs/api.md shows to rustdoc's signatures. recipes.test.mjs builds and runs its examples.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, succeeds } from '../../../tests/browser/helpers/build.mjs';
import { readText } from '../../../tools/lib/project.mjs';

const index = succeeds(run('cargo', ['doc', '--no-deps', '--color=never'])).match(/Generated (.*)index\.html/)[1];
const read = (page) => readFileSync(join(index, page), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Such as "circle/3". Whatever is in brackets counts as one argument, and `self` as none. */
function signature(name, inputs) {
  const flat = inputs.replace(/\([^()]*\)/g, '');
  return `${name}/${flat.split(',').filter((input) => input.trim() && !/\bself$/.test(input.trim())).length}`;
}
const signaturesIn = (code, start) =>
  [...code.matchAll(new RegExp(`${start}([a-z]\\w*)(?:<[^(]*>)?\\(((?:[^()]|\\([^()]*\\))*)\\)`, 'g'))].map(
    ([, name, inputs]) => signature(name, inputs),
  );

const offered = matches(read('all.html'), /href="((?:math|physics|platform)\/[^"]*html)"/g).flatMap((page) => {
  const [ownPart] = read(page).split(
    /id="(?:trait-implementations|synthetic-implementations|foreign-impls|implementors)"/,
  );
  const declarations = matches(ownPart, /<(?:h4 class="code-header"|pre class="rust item-decl")>(.*?)<\/(?:h4|pre)>/gs);
  const code = declarations.join(' ').replace(/<[^>]*>/g, '');
  return signaturesIn(code.replaceAll('&lt;', '<').replaceAll('&gt;', '>'), 'fn ');
});
const prose = readText('docs/api.md').replace(/^```.*?^```$/gms, '');
const shown = signaturesIn(matches(prose, /`([^`]+)`/g).join(' '), '\\b');
const missing = (these, from) => [...new Set(these)].filter((call) => !from.includes(call));

test('docs/api.md shows every function of the prelude, and no other, with its number of arguments', () => {
  assert.deepEqual(
    { notShown: missing(offered, shown), notOffered: missing(shown, offered) },
    { notShown: [], notOffered: [] },
  );
});
