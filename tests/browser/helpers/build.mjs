// Builds games for tests with the real build.sh, and never into dist/.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { unzip } from '../../../tools/check/unzip.mjs';
import { ROOT } from '../../../tools/lib/project.mjs';

/** What `make test GAME=x` and the like would otherwise pass on to every command. */
const SETTINGS =
  /^(GAME|LIMIT|PACK|OUT|NAME|ZIP|PORT|HOST|PLAY|PATIENCE|MAKEFLAGS|MAKELEVEL|NODE_TEST_CONTEXT|TEST_BUILDS)$/;
export const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)));

const temporary = mkdtempSync(join(tmpdir(), 'bonk13-'));
process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));

/** A new empty folder, which goes when the tests end. */
export const temporaryFolder = () => mkdtempSync(join(temporary, 'test-'));

/** Runs a command to its end, and returns its `status` and all its `output`. */
export function run(command, args, { cwd = ROOT, env } = {}) {
  const result = spawnSync(command, args, { cwd, env: { ...ENV, ...env }, encoding: 'utf8' });
  if (result.error) throw result.error;
  return { status: result.status, output: result.stdout + result.stderr };
}

/** The output of a command that must have worked. */
export function succeeds({ status, output }) {
  assert.equal(status, 0, output);
  return output;
}

/** A zip's path and weight in `bytes`, and the `page` that it holds. */
export async function readBuild(zip) {
  return { name: basename(zip, '.zip'), zip, bytes: statSync(zip).size, page: (await unzip(zip)).get('index.html') };
}

/**
 * Builds a game that src/lib.rs lists, unless `make test` has just done so in the way that `make` does. Otherwise it is
 * packed in the way that takes least time.
 */
export function buildGame(name) {
  const out = process.env.TEST_BUILDS ?? temporary;
  const zip = join(out, `${name}.zip`);
  if (!existsSync(zip)) succeeds(run('make', ['zip', `GAME=${name}`, 'PACK=plain', `OUT=${out}`]));
  return readBuild(zip);
}

/** The bytes of the smallest zip of a game that src/lib.rs lists, as its build reports them. */
export function weighGame(name) {
  const { TEST_BUILDS } = process.env;
  const report = TEST_BUILDS
    ? readFileSync(join(TEST_BUILDS, `${name}.txt`), 'utf8')
    : succeeds(run('make', ['zip', `GAME=${name}`, 'PACK=smallest', `OUT=${temporaryFolder()}`]));
  return Number(report.match(/: ([\d,]+) of [\d,]+ bytes/)[1].replaceAll(',', ''));
}
