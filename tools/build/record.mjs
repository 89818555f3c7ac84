// Notes what a zip was made from, so that the verbs that only look at it need not build it again.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ROOT } from '../lib/project.mjs';
import { settingsFile } from './settings.mjs';

/**
 * @typedef {object} Build
 * @property {string} zip its path
 * @property {string} pack the PACK that it was built with
 * @property {number} limit and the LIMIT
 * @property {number} bytes its weight
 * @property {boolean} isPlain whether Deflate alone packed it
 * @property {number} [smallest] the weight of the game's smallest zip, if that was tried
 * @typedef {Build & {hashes: Record<string, string>}} Noted With a hash of each file that went in or came out.
 */

/** What every build reads if it is there, besides the files that the compiler and the bundler name. */
const FILES = [
  ...['Cargo.toml', 'Cargo.lock', 'rust-toolchain.toml', '.cargo/config.toml', 'build.rs'],
  ...['build.sh', 'index.html', 'tools/package-lock.json'],
];
const FOLDERS = ['tools/build', 'tools/lib'];

/** @param {string} path */
const statOf = (path) => statSync(resolve(ROOT, path), { throwIfNoEntry: false });

/** @param {string} path */
function hashOf(path) {
  if (!statOf(path)?.isFile()) return 'none';
  const contents = readFileSync(resolve(ROOT, path));
  return createHash('sha256').update(contents).digest('hex');
}

/**
 * The files in Cargo's dep-info, which is a rule for make, but for those that a build script made from the others.
 * @param {string} folder
 */
function compiledFiles(folder) {
  const [, files] = readFileSync(join(folder, 'compiled.d'), 'utf8').trim().split(': ');
  const paths = files.split(/(?<!\\) /).map((path) => path.replaceAll('\\ ', ' '));
  return paths.filter((path) => !/[/\\]build[/\\][\w-]+[/\\]out[/\\]/.test(path));
}

/** @type {(folder: string, build: Build, modules: string[]) => void} `modules` are the JavaScript that was bundled. */
export function writeRecord(folder, build, modules) {
  const tools = FOLDERS.flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((file) => `${top}/${file}`),
  );
  const sources = [
    ...FILES,
    ...tools.filter((path) => !path.endsWith('.json')),
    settingsFile(basename(folder)),
    ...compiledFiles(folder),
    ...modules,
  ];
  // A file that was saved during the build may not be the one that was read.
  const startMs = statSync(join(folder, 'started')).ctimeMs;
  const hashAtStart = (/** @type {string} */ path) => {
    const stat = statOf(path);
    return stat?.isFile() && stat.ctimeMs > startMs ? '' : hashOf(path);
  };
  const hashes = Object.fromEntries([
    ...sources.map((path) => [relative(ROOT, resolve(ROOT, path)), hashAtStart(path)]),
    ...[
      join(folder, 'game.wasm'),
      join(folder, 'game_bg.js'),
      build.zip,
      build.zip.replace(/\.zip$/, '/index.html'),
    ].map((path) => [path, hashOf(path)]),
  ]);
  const others = readRecords(folder).filter(({ zip }) => zip !== build.zip && existsSync(zip));
  writeFileSync(`${folder}.records.json`, JSON.stringify([{ ...build, hashes }, ...others]));
}

/** The last build of each of a game's zips, which OUT may put anywhere. The newest is first. @type {(folder: string) => Noted[]} */
export const readRecords = (folder) =>
  existsSync(`${folder}.records.json`) ? JSON.parse(readFileSync(`${folder}.records.json`, 'utf8')) : [];

/** Whether no file has changed since. @param {Noted} record */
export const isCurrent = ({ hashes }) => Object.entries(hashes).every(([path, hash]) => hashOf(path) === hash);

/**
 * Saves a value, and returns the last one that was different.
 * @type {<T>(file: string, value: T) => T | undefined}
 */
export function remember(file, value) {
  const history = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  if (!isDeepStrictEqual(history[0], value)) history.unshift(value);
  writeFileSync(file, JSON.stringify(history.slice(0, 2)));
  return history[1];
}
