// `make remove-demos`. ../fork.mjs proves that what it leaves builds and passes.
import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { run, succeeds, temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { fails, Scratch, snapshot, sourceFiles } from '../scratch.mjs';

/** The links in a copy's Markdown that lead to no file. */
function deadLinks(scratch) {
  const pages = sourceFiles(scratch.folder).filter((file) => file.endsWith('.md'));
  return pages.flatMap((page) => {
    const links = [...scratch.read(page).matchAll(/(?:\]\(|src="|href=")(?!https?:)([^)"#]+)/g)];
    return links.filter(([, link]) => !scratch.has(join(dirname(page), link))).map(([, link]) => `${page}: ${link}`);
  });
}

/** A copy after `make remove-demos`, with all its `files` and the files `kept` from before. */
function removeDemos(scratch = new Scratch()) {
  succeeds(scratch.make('remove-demos'));
  const attic = scratch.path(join('.removed', readdirSync(scratch.path('.removed'))[0]));
  return { scratch, files: snapshot(scratch.folder), kept: snapshot(attic) };
}

const fork = removeDemos();
const written = [...fork.files].filter(([file]) => !/lock(\.json)?$|\.png$/.test(file));

test('besides docs, it edits three files', () => {
  const edited = [...fork.kept.keys()].filter((file) => fork.files.has(file) && !file.endsWith('.md'));
  assert.deepEqual(edited.sort(), ['Cargo.toml', 'src/games/mod.rs', 'src/lib.rs']);
});

test('a fork has no dead link, and no word of what went', () => {
  assert.deepEqual([...deadLinks(new Scratch()), ...deadLinks(fork.scratch)], []);
  const gone = /pinball|\bpool\b|nine-ball|arcade|\bbench|\bdemos?\b|template\/|make (soak|prices)|<!-- \/?template/i;
  const lines = written.flatMap(([file, text]) => text.split('\n').map((line) => `${file}: ${line}`));
  const stale = lines.filter((line) => gone.test(line));
  assert.deepEqual(stale, []);
});

test("a forker's files stay whatever their names, and nothing is lost", () => {
  const scratch = new Scratch();
  succeeds(scratch.make('new', 'NAME=pool-party'));
  const own = ['docs/benchmark.txt', 'docs/pool.txt', 'docs/pinball.png', 'tools/build/settings/pool-party.json'];
  for (const file of [...own, 'src/games/pinball/idea.txt']) scratch.write(file, 'never committed');
  scratch.edit('Cargo.toml', /$/, '\n# Mine.\n[[example]]\nname = "demos"\npath = "mine/template/demos.rs"\n');
  const before = snapshot(scratch.folder);
  const { files, kept } = removeDemos(scratch);
  assert.deepEqual(new Map([...files, ...kept]), before);
  for (const file of [...own, 'src/games/pool_party.rs']) assert.equal(files.get(file), before.get(file), file);
  assert.match(files.get('Cargo.toml'), /# Mine\.\n\[\[example\]\]\nname = "demos"/);
  assert.match(files.get('src/lib.rs'), /"pool-party"/);
});

test("it takes only the demos' parts from files that are laid out in any way", () => {
  const scratch = new Scratch();
  const [mine, demo] = ['  [profile.mine] # Mine.\n  inherits = "release"\n', '\t[[test]]\n\tname = "a"\n'];
  const text = '[package.metadata]\nnote = """\n[[test]]\npath = "template/text.rs"\n"""\n';
  scratch.write('Cargo.toml', `\ufeff${text}\n# Theirs.\n${demo}\t"path" = 'template/a.rs' \n${mine}`);
  const games = '"a" => a::A, "pinball" => games::pinball::Pinball, "b" => b::B<1, 2>,\n\t"pool"\n=> games::pool::Pool';
  scratch.write('src/lib.rs', `// "pool" => games::pool::Pool,\nplatform::ship! { ${games} }\n`);
  scratch.write(
    'src/games/mod.rs',
    'pub mod a; pub mod pinball; pub mod b;\n#[allow(unused)]\npub mod\tpool;\nmod c;\n',
  );
  removeDemos(scratch);
  assert.deepEqual(['Cargo.toml', 'src/lib.rs', 'src/games/mod.rs'].map(scratch.read), [
    `\ufeff${text}${mine}`,
    '// "pool" => games::pool::Pool,\nplatform::ship! { "a" => a::A, "b" => b::B<1, 2>,\n\t}\n',
    'pub mod a; pub mod b;\nmod c;\n',
  ]);
});

test("a forker's game that has taken a demo's name stays", () => {
  const scratch = new Scratch();
  rmSync(scratch.path('src/games/pool'), { recursive: true });
  scratch.edit('src/lib.rs', /^ *"pool" =>.*\n/m, '');
  scratch.edit('src/games/mod.rs', 'pub mod pool;\n', '');
  succeeds(scratch.make('new', 'NAME=pool'));
  const { files } = removeDemos(scratch);
  assert.match(files.get('src/lib.rs') + files.get('src/games/mod.rs'), /"pool" =>.*mod pool;/s);
  assert.ok(files.has('src/games/pool.rs'));
});

test('it stops before it changes anything if a demo is in use', () => {
  for (const [file, code] of [
    ['src/games/mine.rs', 'use super::pinball::Pinball;'],
    ['src/games/mine/view.rs', 'use super::super::{arcade, pinball::Pinball};'],
    ['tests/games/mine.rs', 'use bonk13::games::pinball::Pinball;'],
  ]) {
    const scratch = new Scratch();
    scratch.write(file, code);
    const before = snapshot(scratch.folder);
    fails(scratch.make('remove-demos'), new RegExp(`${file} uses the pinball demo`));
    assert.deepEqual(snapshot(scratch.folder), before);
  }
});

test('arcade stays for a game that uses it, which may also have a pool of its own', () => {
  const scratch = new Scratch();
  scratch.write('src/games/mine/view.rs', 'use super::pool::Pool; // As games::pinball does.');
  scratch.write('src/games/mine/mod.rs', 'use super::*;\nuse arcade::Menu;');
  removeDemos(scratch);
  assert.ok(scratch.has('src/games/arcade') && !scratch.has('src/games/pinball'));
  assert.match(scratch.read('src/games/mod.rs'), /mod arcade;/);
});

test("it leaves a sound manifest in cargo package's output, under any package name", () => {
  const origin = new Scratch();
  origin.edit('Cargo.toml', /^\[package\]\nname = .*\nversion = .*/m, '[package]\nname = "mine"\nversion = "1.0.0"');
  const [target, folder] = [temporaryFolder(), temporaryFolder()];
  succeeds(origin.run('cargo', ['package', '--no-verify', '--target-dir', target]));
  succeeds(
    run('tar', ['-xzf', 'mine-1.0.0.crate', '-C', folder, '--strip-components=1'], { cwd: join(target, 'package') }),
  );
  const { scratch, files } = removeDemos(new Scratch(folder));
  const targets = ({ scratch }) => {
    const [{ targets }] = JSON.parse(
      succeeds(scratch.run('cargo', ['metadata', '--no-deps', '--format-version=1'])),
    ).packages;
    return targets.map(({ name }) => name).sort();
  };
  assert.deepEqual(targets({ scratch }), targets(fork));
  assert.doesNotMatch(files.get('Cargo.toml') + files.get('Cargo.toml.orig'), /template\//);
});
