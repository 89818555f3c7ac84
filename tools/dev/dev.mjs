// Serves a game, rebuilds it at each save, and has the page reload. PORT and HOST say where.
//   node tools/dev/dev.mjs <Cargo's target folder> <limit in bytes>
import { randomUUID } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { grouped, main } from '../lib/cli.mjs';
import { listGames, ROOT } from '../lib/project.mjs';
import { sendFile, serve } from '../lib/serve.mjs';
import { clientScript, gameSite, locate, noticeSite } from './dev-page.mjs';
import { isFromOwnPage, savePlay } from './save-play.mjs';
import { buildAtEachSave, filesBlamed, filesCompiled } from './watch.mjs';
import { Scales } from './weigh.mjs';

/** @typedef {{version: string, isBuilding: boolean, weight: import('./weigh.mjs').Weight}} Status */

const MOST_POSTED_BYTES = 32_000_000;

const [target, limit] = process.argv.slice(2);
const [port, host] = [process.env.PORT || '8013', process.env.HOST || '127.0.0.1'];
const token = randomUUID();
const client = await clientScript();
const scales = new Scales(join(target, 'dev-size'), Number(limit));

let game = '';
let site = noticeSite('Building...');
let version = randomUUID();
let isBuilding = true;

/** @type {Record<string, () => string | undefined>} */
const FILES = {
  'index.html'() {
    const script = `<script src=/client.js data-version=${version} data-token=${token}></script>`;
    return site.html.replace(/^(.*?<!doctype[^>]*>)?/is, `$&${script}`);
  },
  'client.js': () => client,
  'game.js': () => site.script,
  'game.js.map': () => site.map,
  status() {
    /** @type {Status} */
    const status = { version, isBuilding, weight: site.script ? scales.weight : {} };
    return JSON.stringify(status);
  },
};

/** @type {(request: import('node:http').IncomingMessage, name: string) => Promise<string>} */
async function answerPost(request, name) {
  if (!(Number(request.headers['content-length']) <= MOST_POSTED_BYTES)) {
    throw new Error(`it is over ${grouped(MOST_POSTED_BYTES)} bytes. Start afresh, and play a shorter one.`);
  }
  if (name === 'locate') return locate(site, await text(request));
  if (name !== 'play' || !isFromOwnPage(request, token, host)) {
    throw new Error('only the page at an address that `make dev` printed may save. Open that.');
  }
  const path = savePlay(await text(request), game);
  console.log(`Saved the play. A test can call Player::replay("${path}")`);
  return path;
}

/** @type {import('node:http').RequestListener} */
function respond(request, response) {
  const name = request.url?.split('?')[0].slice(1) || 'index.html';
  if (request.method !== 'POST')
    return sendFile(response, name, Object.hasOwn(FILES, name) ? FILES[name]() : undefined);
  answerPost(request, name).then(
    (answer) => sendFile(response, 'answer.txt', answer),
    ({ message }) => response.writeHead(403, { 'content-type': 'text/plain; charset=utf-8' }).end(message),
  );
}

async function listen() {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`PORT must be from 0 to 65535, not '${port}'.`);
  const { url } = await serve(respond, Number(port), host).catch(({ code }) => {
    if (code === 'EADDRINUSE') throw new Error(`port ${port} is busy. Free it, or choose another with PORT=.`);
    throw new Error(`cannot serve on port ${port} of '${host}' (${code}). Try HOST=0.0.0.0, or another PORT.`);
  });
  const addresses = Object.values(networkInterfaces()).flatMap((cards) => cards ?? []);
  const everywhere = addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
  const names = host === '0.0.0.0' ? everywhere : [url.hostname];
  for (const name of names) console.log(`Play at http://${name}:${url.port || 80}/`);
}

/** Builds the page, and returns the files that it is made from. */
async function rebuild() {
  const startMs = Date.now();
  let read = site.modules ?? [];
  isBuilding = true;
  scales.outdate();
  try {
    game = process.env.GAME || listGames()[0] || '';
    site = await gameSite(game, join(target, 'dev', game));
    read = site.modules ?? [];
    console.log(`Built ${game} in ${((Date.now() - startMs) / 1000).toFixed(1)} s.`);
    scales.weigh(game);
  } catch (error) {
    const { stderr, message } = /** @type {Error & {stderr?: string}} */ (error);
    site = { ...noticeSite(stderr || message), modules: read };
    read = [...read, ...filesBlamed(stderr || message)];
    console.log(stderr || message);
  }
  [version, isBuilding] = [randomUUID(), false];
  // What a build writes itself would start the next one.
  return [...read, ...filesCompiled(target)].filter(
    (file) => !resolve(ROOT, file).startsWith(resolve(ROOT, target) + sep),
  );
}

await main(async () => {
  // An orderly exit also ends the build in the background.
  process.once('SIGTERM', () => process.exit());
  await listen();
  await buildAtEachSave(rebuild);
});
