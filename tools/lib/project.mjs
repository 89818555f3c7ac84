// Where the project lies, and which games it has.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gamesIn } from './rust.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A text file of the project, with Unix line ends. @param {string} path */
export const readText = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

/** The names in `ship!`. The first is the one that `make` ships. */
export const listGames = () => gamesIn(readText('src/lib.rs')).map(({ name }) => name);
