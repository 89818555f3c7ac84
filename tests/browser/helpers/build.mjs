// Builds games for tests with the real build.sh, here or in a scratch copy, and never into dist/.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { unzip } from '../../../tools/check/unzip.mjs';
import { ROOT, readText } from '../../../tools/lib/project.mjs';

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
const NOT_SOURCE = /^(target|dist|\.git|\.removed|template.bench.build)$|node_modules$/;
/** What `make test GAME=x` and the like would otherwise pass on to every build. */
const SETTINGS = /^(GAME|LIMIT|OUT|NAME|ZIP|PORT|HOST|PLAY|MAKEFLAGS|MAKELEVEL|NODE_TEST_CONTEXT)$/;
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)));

const temporary = fs.mkdtempSync(join(tmpdir(), 'bonk13-'));
process.on('exit', () => fs.rmSync(temporary, { recursive: true, force: true }));

/** A new empty folder, which goes when the tests end. */
export const temporaryFolder = () => fs.mkdtempSync(join(temporary, 'test-'));

/** Runs a command to its end, and returns its `status` and all its `output`. */
export function run(command, args, { cwd = ROOT, env } = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...ENV, ...env },
    encoding: 'utf8',
  });
  if (error) throw error;
  return { status, output: stdout + stderr };
}

/** Starts a command. It has its `output()` so far, a `stop()`, and `ended` for what `run` would return. */
export function start(command, args, { cwd = ROOT, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...ENV, ...env } });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  const output = () => Buffer.concat(chunks).toString();
  const ended = once(child, 'close').then(([status]) => ({ status, output: output() }));
  return { output, ended, stop: () => child.kill() && ended };
}

/** The output of a command that must have worked. */
export function succeeds({ status, output }) {
  assert.equal(status, 0, output);
  return output;
}

/** Asserts that a command failed with a message that matches. */
export function fails({ status, output }, message) {
  assert.notEqual(status, 0, output);
  assert.match(output, message);
}

/** Every source file below a folder, as paths from it. */
export function sourceFiles(root, folder = root) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (NOT_SOURCE.test(relative(root, path))) return [];
    return entry.isDirectory() ? sourceFiles(root, path) : [relative(root, path)];
  });
}

/** Cargo would mistake a copy's work for the project's, so copies build in a copy of its folder. */
function scratchTarget() {
  const folder = join(TARGET, 'scratch');
  const filter = (path) => basename(path) !== 'incremental';
  for (const part of ['debug', 'release', 'wasm32-unknown-unknown', 'tools']) {
    const [from, to] = [join(TARGET, part), join(folder, part)];
    const isWanted = fs.existsSync(from) && (part === 'tools' || !fs.existsSync(to));
    if (isWanted) fs.cpSync(from, to, { recursive: true, preserveTimestamps: true, force: false, filter });
  }
  return folder;
}

/** A copy of the project to change freely. Copies share their packages and compiled dependencies. */
export class Scratch {
  /** Takes over a `folder` that holds a copy already, or else makes one. */
  constructor(folder) {
    this.folder = folder ?? temporaryFolder();
    for (const file of folder ? [] : sourceFiles(ROOT)) fs.cpSync(join(ROOT, file), this.path(file));
    fs.symlinkSync(join(ROOT, 'tools/node_modules'), this.path('tools/node_modules'), 'junction');
    this.env = { CARGO_TARGET_DIR: scratchTarget() };
  }

  path = (file) => join(this.folder, file);
  has = (file) => fs.existsSync(this.path(file));
  read = (file) => fs.readFileSync(this.path(file), 'utf8');

  write(file, contents) {
    fs.mkdirSync(dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), contents);
  }

  edit(file, from, to) {
    const edited = this.read(file).replace(from, to);
    assert.notEqual(edited, this.read(file), `${file} has no ${from}`);
    this.write(file, edited);
  }

  /** Adds a game, whose type is its source's `impl Game`, as the one that `make` ships. */
  addGame(name, source) {
    const [, type] = source.match(/impl Game for (\w+)/);
    this.write(`src/games/${name}.rs`, source);
    this.edit('src/games/mod.rs', /$/, `pub mod ${name};\n`);
    this.edit('src/lib.rs', /ship! \{/, `$&\n    "${name}" => games::${name}::${type},`);
  }

  run(command, args, env) {
    // Cargo goes by dates, and another copy may have been built since this one changed.
    fs.utimesSync(this.path('src/lib.rs'), new Date(), new Date());
    return run(command, args, { cwd: this.folder, env: { ...this.env, ...env } });
  }

  make = (...args) => this.run('make', args);
}

/** A zip's path and weight in `bytes`, and the `page` that it holds. */
export async function readBuild(zip) {
  return { name: basename(zip, '.zip'), zip, bytes: fs.statSync(zip).size, page: (await unzip(zip)).get('index.html') };
}

/** Builds once for each state of the source, however many test files ask. */
function cached(name, recipe, build) {
  const hash = createHash('sha256').update(recipe);
  for (const file of sourceFiles(ROOT).filter((file) => !/^(tests|docs|template|README)/.test(file))) {
    hash.update(file).update(fs.readFileSync(join(ROOT, file)));
  }
  const out = join(TARGET, 'test-builds', hash.digest('hex').slice(0, 16));
  const zip = join(out, `${name}.zip`);
  // Weight is for the tests to judge.
  if (!fs.existsSync(zip)) succeeds(build([`GAME=${name}`, `OUT=${out}`, 'LIMIT=999999']));
  return readBuild(zip);
}

/** Builds a game that src/lib.rs lists. */
export const buildGame = (name) => cached(name, '', (settings) => run('make', settings));

/** Builds a game from its source in a scratch copy, which `prepare` may change first. */
export function buildSource(name, source, prepare) {
  return cached(name, source + prepare, (settings) => {
    const scratch = new Scratch();
    scratch.addGame(name, source);
    prepare?.(scratch);
    return scratch.make(...settings);
  });
}

/** Builds template/tests/fixtures/<name>.rs, under a name that no real game will have. */
export const buildFixture = (name, prepare) =>
  buildSource(`fixture_${name}`, readText(`template/tests/fixtures/${name}.rs`), prepare);
