// Runs first in every page of `make dev`, even one with no game: shows the server's news, and reloads after a build.
import './problems.js';
import { grouped } from '../../lib/cli.mjs';
import * as panel from './panel.js';
import { post, version } from './server.js';

const [POLL_MS, RETRY_MS] = [150, 1000];

globalThis.makeDev = { panel, post };

/** @param {import('../weigh.mjs').Weight} weight */
function describeWeight({ left, change, isStale, hasFailed }) {
  if (hasFailed) return 'The release fails: see the terminal';
  if (left === undefined) return isStale ? 'Weighing…' : '';
  const room = `${grouped(Math.abs(left))} bytes ${left < 0 ? 'over' : 'left'}`;
  if (isStale) return `${room} (weighing…)`;
  if (change === undefined) return room;
  return `${room} (${change ? `${grouped(Math.abs(change))} ${change > 0 ? 'saved' : 'spent'}` : 'no change'})`;
}

// A browser holds only six connections to a server, so no tab may keep one open to be told.
async function poll() {
  /** @type {import('../dev.mjs').Status | undefined} */
  const status = await fetch('/status')
    .then((response) => response.json())
    .catch(() => {});
  if (status && status.version !== version) return location.reload();
  panel.show('server', status ? (status.isBuilding ? 'Building…' : '') : 'The server has gone');
  panel.show('size', status ? describeWeight(status.weight) : '');
  setTimeout(poll, status ? POLL_MS : RETRY_MS);
}
poll();
