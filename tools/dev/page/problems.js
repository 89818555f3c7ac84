// Shows every error over the game, with its file and line.
import { post } from './server.js';

const shown = new Set();
const box = document.createElement('pre');
box.id = 'problem';
box.style.cssText = `position:fixed;z-index:99;inset:auto 0 0;max-height:55%;overflow:auto;margin:0;padding:1em;
  font:14px monospace;color:#fff;background:#811;white-space:pre-wrap;overflow-wrap:anywhere`;

/** @type {(message: string, error?: any, place?: string) => Promise<void>} */
async function show(message, error, place = '') {
  if (shown.has(message)) return;
  shown.add(message);
  const entry = box.appendChild(document.createElement('div'));
  entry.textContent = message;
  document.documentElement.append(box);
  const calls = `${error?.stack}`.match(/^.*(:\d+:\d+|wasm-function).*/gm)?.join('\n');
  entry.append(`\n${await post('/locate', calls ?? place).catch(() => '')}`);
}

/** @param {Element & {src?: string, href?: string}} element */
function showFailedLoad({ localName, src, href }) {
  const address = (src || href || '').replace(location.origin, '').slice(0, 200) || 'something that it imports';
  show(`A <${localName}> could not load ${address}. Only index.html itself is served, as in the zip.`);
}

// An element's error does not bubble, so it must be caught on its way down.
addEventListener(
  'error',
  ({ target, message, error, filename, lineno, colno }) => {
    if (target instanceof Element) showFailedLoad(target);
    else show(message.replace(/^(Uncaught )?Error: /, ''), error, filename && `${filename}:${lineno}:${colno}`);
  },
  { capture: true },
);
addEventListener('unhandledrejection', ({ reason }) => show(`${reason}`, reason));
