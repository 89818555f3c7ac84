// Notices when a file that a build depends on is saved. It polls, since a watcher would lose track of files that are
// saved by a rename.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../lib/project.mjs';

/** These steer a build, though no compiler lists them. */
const SETTINGS = ['index.html', 'Cargo.toml', 'tools/package.json', '.cargo/config.toml'];
/** Editors' swap files and backups. */
const IGNORED = /[/\\]\.|~$/;
const POLL_MS = 100;

/** @param {string} path */
function statOf(path) {
  try {
    return statSync(resolve(ROOT, path));
  } catch {
    // Whatever is not there yet is watched for its coming.
  }
}

/** @param {string} path */
function stampOf(path) {
  const file = statOf(path);
  return file?.isFile() ? `${file.ino} ${file.ctimeMs}` : '';
}

function sources() {
  try {
    const files = readdirSync(join(ROOT, 'src'), { recursive: true }).map((file) => `src/${file}`);
    return files.filter((file) => !IGNORED.test(file));
  } catch {
    return []; // A folder is being moved.
  }
}

/** @param {string[]} paths */
const stateOf = (paths) => paths.map(stampOf).join();

/** The files that Cargo and rustc say they read for the last dev build. @param {string} target Cargo's folder */
export function filesCompiled(target) {
  // Cargo's list has other crates' files too, but only rustc's is written by a build that fails.
  return ['bonk13.d', 'deps/bonk13.d'].flatMap((name) => {
    const list = join(target, 'wasm32-unknown-unknown/debug', name);
    const [, files = ''] = (statOf(list) && readFileSync(resolve(ROOT, list), 'utf8').match(/: (.*)/)) ?? [];
    return files.split(/(?<!\\) /).map((file) => file.replaceAll('\\ ', ' '));
  });
}

/** The files that a failed build blames or could not find, which no list has yet. @param {string} errors */
export const filesBlamed = (errors) =>
  [...errors.matchAll(/couldn't read `(.+?)`|^ *--> (.+):\d+:\d+$|^(.+?):\d+: /gm)].map(
    ([, missing, rust, script]) => missing ?? rust ?? script,
  );

/** Builds now, and after each save. @param {() => Promise<string[]>} build returns the files that it read */
export async function buildAtEachSave(build) {
  for (;;) {
    const [startMs, before] = [Date.now(), stateOf([...SETTINGS, ...sources()])];
    const read = await build();
    const state = () => stateOf([...SETTINGS, ...sources(), ...read]);
    let seen = state();
    // Which files a build reads is known only after it, so their dates must tell whether it saw their last save.
    const endMs = Date.now();
    const isFromBuildTime = (/** @type {string} */ path) => {
      const savedMs = statOf(path)?.ctimeMs ?? 0;
      return savedMs >= startMs && savedMs <= endMs;
    };
    const isStale = before !== stateOf([...SETTINGS, ...sources()]) || read.some(isFromBuildTime);
    if (!isStale) while (state() === seen) await setTimeout(POLL_MS);
    // An editor may save in several writes, so a change must hold for one poll.
    do {
      seen = state();
      await setTimeout(POLL_MS);
    } while (state() !== seen);
  }
}
