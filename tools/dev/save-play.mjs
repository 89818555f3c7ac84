// Writes a recording from the page into tests/plays/. It is the only thing that `make dev` writes in the project.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { Recording } from './page/recording.js';

const FOLDER = 'tests/plays';

/**
 * Whether a request is from a page that this server made. Another site could point a name of its own at this machine,
 * and so read the token, which is why the page must have been opened by an address or by a name that the user gave.
 * @type {(request: import('node:http').IncomingMessage, token: string, ownHost: string) => boolean}
 */
export function isFromOwnPage({ headers }, token, ownHost) {
  const name = `${headers.host}`.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  const isOwnName = isIP(name) > 0 || ['localhost', ownHost.toLowerCase()].includes(name);
  return isOwnName && headers.origin === `http://${headers.host}` && headers['x-token'] === token;
}

/** Saves it under the first free name, and returns its path. @type {(text: string, game: string) => string} */
export function savePlay(text, game) {
  const recording = Recording.fromText(text);
  if (recording.game !== game) throw new Error(`the server is now running ${game}.`);
  mkdirSync(join(ROOT, FOLDER), { recursive: true });
  for (let number = 1; ; number++) {
    const path = `${FOLDER}/${game}-${number}.play`;
    try {
      writeFileSync(join(ROOT, path), text, { flag: 'wx' });
      return path;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
  }
}
