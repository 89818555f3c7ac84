// Scratch copies of the project, for tests that change it or build a game of their own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ENV, readBuild, run, succeeds, temporaryFolder } from '../../tests/browser/helpers/build.mjs';
import { ROOT, readText } from '../../tools/lib/project.mjs';

const TARGET = resolve(ROOT, succeeds(run('bash', ['-c', '. tools/lib/toolchain.sh; printf %s "$target_dir"'])));
const NOT_SOURCE = /^(target|dist|\.git|\.removed|template.bench.build)$|node_modules$/;

/** Starts a command. It has its `output()` so far, a `stop()`, and `ended` for what `run` would return. */
export function start(command, args, { cwd = ROOT, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...ENV, ...env } });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  const output = () => Buffer.concat(chunks).toString();
  const ended = once(child, 'close').then(([status]) => ({ status, output: output() }));
  return { output, ended, stop: () => child.kill() && ended };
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

/** The contents of each source file below a folder. */
export const snapshot = (folder) =>
  new Map(
    sourceFiles(folder).map((file) => [file.replaceAll('\\', '/'), fs.readFileSync(join(folder, file), 'latin1')]),
  );

/** Settings for a `cargo test` that would spend longer on optimising than on its tests. */
export const UNOPTIMISED = { CARGO_PROFILE_TEST_OPT_LEVEL: '0' };

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Cargo would mistake one copy's work for another's, so each test process has a Cargo folder of its
 * own. It takes over that of a process that has ended, or else starts from the project's.
 */
function scratchTarget() {
  const all = join(TARGET, 'scratches');
  const folder = join(all, `${process.pid}`);
  fs.mkdirSync(all, { recursive: true });
  for (const owner of fs.readdirSync(all)) {
    try {
      if (!fs.existsSync(folder) && !isRunning(Number(owner))) fs.renameSync(join(all, owner), folder);
    } catch (error) {
      if (error.code !== 'ENOENT') throw error; // Another process was quicker.
    }
  }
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
    for (const file of folder ? [] : sourceFiles(ROOT)) {
      // With its own dates, Cargo need not compile the image macro again.
      fs.cpSync(join(ROOT, file), this.path(file), { preserveTimestamps: /^tools.image/.test(file) });
    }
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

/**
 * Builds a game from its source in a scratch copy, which `prepare` may change first. The zip is kept
 * for as long as all that goes into it stays the same. `pack` is a value of PACK; the default builds soonest.
 */
export function buildSource(name, source, prepare, pack = 'plain') {
  const scratch = new Scratch();
  scratch.addGame(name, source);
  prepare?.(scratch);
  const hash = createHash('sha256').update(pack);
  for (const file of sourceFiles(scratch.folder).filter((file) => !/^(tests|docs|template|README)/.test(file))) {
    hash.update(file).update(fs.readFileSync(scratch.path(file)));
  }
  const zip = join(TARGET, 'test-builds', hash.digest('hex').slice(0, 16), `${name}.zip`);
  if (!fs.existsSync(zip)) {
    const out = join(scratch.env.CARGO_TARGET_DIR, 'out');
    succeeds(scratch.make('zip', `GAME=${name}`, `PACK=${pack}`, `OUT=${out}`));
    fs.mkdirSync(dirname(zip), { recursive: true });
    fs.renameSync(join(out, `${name}.zip`), zip);
  }
  return readBuild(zip);
}

/** Builds template/tests/fixtures/<name>.rs, under a name that no real game will have. */
export const buildFixture = (name, prepare, pack) =>
  buildSource(`fixture_${name}`, readText(`template/tests/fixtures/${name}.rs`), prepare, pack);
