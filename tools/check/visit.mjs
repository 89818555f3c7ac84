// Opens an unzipped game in a browser that can reach nothing else, and notes what the game does.
//
// The game's server is also the browser's proxy, and refuses every other address. A content
// security policy stops most such requests sooner, and has the browser report them.
import { unescape as unescapePath } from 'node:querystring';
import { text } from 'node:stream/consumers';
import { sendFile, serve } from '../lib/serve.mjs';
import { launch } from './browser.mjs';
import { Busy, Hang, patiently } from './patience.mjs';
import { spy } from './spy.mjs';

/** @import {IncomingMessage, ServerResponse} from 'node:http' */
/** @import {Installed} from './browser.mjs' */
/** @import {Step} from './play.mjs' */
/** @typedef {Map<string, Buffer>} Files */
/** @typedef {Record<(typeof KINDS)[number], Set<string>>} Findings */

/** `drawn` and `painted` hold the times at which a canvas, and the page itself, first showed something. */
const KINDS = /** @type {const} */ ([
  'errors',
  'outside',
  'missing',
  'clears',
  'keys',
  'hangs',
  'lacks',
  'drawn',
  'painted',
]);
const POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'self'; report-uri /report";
/** As on the jam's site, the game is not at the root. */
const FOLDER = '/game/';

/**
 * Throws if the game could not be tried.
 * @type {(installed: Installed, files: Files, steps: Step[]) => Promise<Findings>}
 */
export async function visit(installed, files, steps) {
  const findings = /** @type {Findings} */ (Object.fromEntries(KINDS.map((kind) => [kind, new Set()])));
  const { outside, keys, hangs } = findings;
  const server = await serve((request, response) => respond(request, response, server.url, files, findings));
  const browser = await launch(installed, server.url).catch((error) => {
    server.close();
    throw error;
  });
  let [hasOpened, hasFinished] = [false, false];
  try {
    const page = await browser.newPage();
    listen(page, server.url, findings);
    page.setDefaultTimeout(0);
    await page.setViewport({ width: 800, height: 500 });
    await page.evaluateOnNewDocument(spy);
    hasOpened = true;
    await patiently(page.goto(new URL(FOLDER, server.url).href));
    for (const step of steps) {
      await patiently(step(page), step.seconds);
      // Asking also shows whether the page still answers. One that is just reloading cannot.
      const stored = await patiently(page.evaluate(() => Object.keys(localStorage)).catch(() => []));
      for (const key of stored) keys.add(key);
    }
    hasFinished = true;
  } catch (error) {
    if (!hasOpened || error instanceof Busy) throw error;
    // A page that leaves for another site also takes the ground from under the steps.
    if (outside.size === 0 || error instanceof Hang) hangs.add(error instanceof Error ? error.message : `${error}`);
  } finally {
    if (!hasFinished) browser.process()?.kill('SIGKILL');
    await browser.close();
    server.close();
  }
  return findings;
}

/** @type {(request: IncomingMessage, response: ServerResponse, home: URL, files: Files, findings: Findings) => unknown} */
async function respond(request, response, home, files, findings) {
  try {
    const { origin, pathname } = new URL(request.url ?? '', home);
    if (origin !== home.origin) return response.writeHead(403).end();
    if (pathname === '/report') findings.outside.add(JSON.parse(await text(request))['csp-report']['blocked-uri']);
    // The browser asks for an icon of its own accord.
    if (['/report', '/favicon.ico'].includes(pathname)) return response.writeHead(204).end();

    const path = unescapePath(pathname).replace(/\/$/, '/index.html');
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) : path;
    if (!files.has(name)) findings.missing.add(name);
    sendFile(response.setHeader('content-security-policy', POLICY), name, files.get(name));
  } catch {
    response.writeHead(400).end();
  }
}

/** @type {(page: import('puppeteer-core').Page, home: URL, findings: Findings) => void} */
function listen(page, home, findings) {
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
  page.on('pageerror', (error) => findings.errors.add(error instanceof Error ? error.message : `${error}`));
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(home.href)) findings.outside.add(request.url());
  });
  page.on('console', (message) => {
    const [, kind, detail] = message.text().match(/^spy:(outside|clears|keys|lacks|drawn|painted):(.*)/s) ?? [];
    if (kind) findings[/** @type {keyof Findings} */ (kind)].add(detail);
    else if (['error', 'assert'].includes(message.type())) findings.errors.add(message.text());
  });
}
