// Serves a game, rebuilds it at each save, and has the page reload. PORT and HOST say where.
//   node tools/dev/dev.mjs <work folder>
import { readdirSync, statSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { main } from '../lib/cli.mjs';
import { listGames, ROOT, readText } from '../lib/project.mjs';
import { sendFile, serve } from '../lib/serve.mjs';
import { gameSite, locate, noticeSite } from './dev-page.mjs';

const WATCHED = ['index.html', 'Cargo.toml', 'tools/package.json'];
/** Editors' swap files and backups. */
const IGNORED = /[/\\]\.|~$/;
const POLL_MS = 100;

let site = noticeSite('Building...');
let version = `${Date.now()}`;

/** @type {import('node:http').RequestListener} */
async function respond(request, response) {
  const name = request.url?.split('?')[0].slice(1) || 'index.html';
  const client = `<script src=/client.js data-version=${version}></script>`;
  const files = new Map([
    ['index.html', () => site.html.replace(/^(.*?<!doctype[^>]*>)?/is, `$&${client}`)],
    ['client.js', () => readText('tools/dev/client.js')],
    ['game.js', () => site.script],
    ['game.js.map', () => site.map],
    ['version', () => version],
  ]);
  const stack = name === 'locate' && (await text(request).catch(() => ''));
  sendFile(response, name, stack === false ? files.get(name)?.() : locate(site, stack));
}

async function listen() {
  const [port, host] = [process.env.PORT || '8013', process.env.HOST || '127.0.0.1'];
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

/** Changes at any save. A watcher would lose track of files that are saved by a rename. */
function stateOfSource() {
  try {
    const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).map((file) => `src/${file}`);
    const files = [...WATCHED, ...sources.filter((file) => !IGNORED.test(file))];
    const stats = files.map((file) => statSync(join(ROOT, file), { throwIfNoEntry: false }));
    return stats.map((file) => (file?.isFile() ? `${file.ino} ${file.ctimeMs}` : '')).join();
  } catch (error) {
    return `${error}`; // A folder is being moved.
  }
}

/** @param {string} folder */
async function rebuild(folder) {
  const startMs = Date.now();
  try {
    const game = process.env.GAME || listGames()[0] || '';
    site = await gameSite(join(folder, game));
    console.log(`Built ${game} in ${((Date.now() - startMs) / 1000).toFixed(1)} s.`);
  } catch (error) {
    const { stderr, message } = /** @type {Error & {stderr?: string}} */ (error);
    site = noticeSite(stderr || message);
    console.log(stderr || message);
  }
  version = `${Date.now()}`;
}

await main(async (folder) => {
  await listen();
  for (let built, seen; ; await setTimeout(POLL_MS)) {
    const state = stateOfSource();
    // An editor may save in several writes, so a change must hold for one poll.
    if (state === seen && state !== built) {
      built = state;
      await rebuild(folder);
    }
    seen = state;
  }
});
