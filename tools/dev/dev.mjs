// Serves a game, rebuilds it at each save, and has the page reload. PORT and HOST say where.
//   node tools/dev/dev.mjs <work folder>
import { networkInterfaces } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { watch } from 'chokidar';
import { main } from '../lib/cli.mjs';
import { ROOT } from '../lib/project.mjs';
import { sendFile, serve } from '../lib/serve.mjs';
import { devPage, noticePage } from './dev-page.mjs';

const WATCHED = ['src', 'index.html', 'Cargo.toml'];
/** Editors' swap files and backups. */
const IGNORED = /[/\\](\.[^/\\]*\.sw.|\.#[^/\\]*|[^/\\]*~)$/;
/** An editor may save in several writes. */
const SETTLE_MS = 60;

/** @type {Set<import('node:http').ServerResponse>} */
const listeners = new Set();
let html = noticePage('Building...');
let version = Date.now();

/** @type {import('node:http').RequestListener} */
function respond(request, response) {
  const [path] = (request.url ?? '').split('?');
  if (path === '/version') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${version}\n\n`);
    listeners.add(response.on('close', () => listeners.delete(response)));
    return;
  }
  const reloader = `
    const versions = new EventSource('/version');
    versions.onmessage = ({ data }) => data === '${version}' || location.reload();
    addEventListener('beforeunload', () => versions.close());`;
  const isPage = ['/', '/index.html'].includes(path);
  sendFile(response, 'index.html', isPage ? `${html}<script>{${reloader}}</script>` : undefined);
}

async function listen() {
  const [port, host] = [process.env.PORT || '8013', process.env.HOST || '127.0.0.1'];
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`PORT must be from 0 to 65535, not '${port}'.`);
  const { url } = await serve(respond, Number(port), host).catch(({ code }) => {
    if (code === 'EADDRINUSE')
      throw new Error(`port ${port} is busy. Stop what uses it, or choose another with PORT=.`);
    throw new Error(`cannot serve on port ${port} of '${host}' (${code}). Try HOST=0.0.0.0, or another PORT.`);
  });
  const addresses = Object.values(networkInterfaces()).flatMap((cards) => cards ?? []);
  const everywhere = addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
  for (const name of host === '0.0.0.0' ? everywhere : [url.hostname]) {
    console.log(`Play ${process.env.GAME} at http://${name}:${url.port || 80}/`);
  }
}

/** @param {string} folder */
async function rebuild(folder) {
  const startMs = Date.now();
  const page = await devPage(folder);
  [html, version] = [page.html, Date.now()];
  console.log(page.problem ?? `Built in ${((version - startMs) / 1000).toFixed(1)} s.`);
  for (const listener of listeners) listener.write(`data: ${version}\n\n`);
}

await main(async (folder) => {
  await listen();
  let isStale = true;
  watch(WATCHED, { cwd: ROOT, ignored: IGNORED, ignoreInitial: true }).on('all', () => {
    isStale = true;
  });
  // One build at a time; a save during a build leads to one more.
  for (;;) {
    const isDue = isStale;
    await setTimeout(SETTLE_MS);
    if (!isDue) continue;
    isStale = false;
    await rebuild(folder);
  }
});
