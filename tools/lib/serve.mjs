// A web server on this machine only, for the tools and tests that open a game in a browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { lookup } from 'mrmime';

/** @param {import('node:http').RequestListener} respond */
export async function serve(respond, port = 0, host = '127.0.0.1') {
  const server = createServer(respond).listen(port, host);
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const url = new URL(`http://${host.includes(':') ? `[${host}]` : host}:${address.port}/`);
  return { url, close: () => server.close().closeAllConnections() };
}

/**
 * Answers with a file as the jam's site would, or with 404 if it has no contents.
 * @type {(response: import('node:http').ServerResponse, name: string, contents?: Uint8Array | string) => void}
 */
export function sendFile(response, name, contents) {
  const type = lookup(name) ?? 'application/octet-stream';
  const headers = { 'content-type': type.replace(/^text\/.*/, '$&; charset=utf-8'), 'cache-control': 'no-store' };
  response.writeHead(contents === undefined ? 404 : 200, headers).end(contents);
}
