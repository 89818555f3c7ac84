// Reads anyone's zip into memory, and refuses one that is broken or unsafe to unpack.
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import crc32 from 'crc-32';
import yauzl from 'yauzl';
import { grouped } from '../lib/cli.mjs';

/** Deflate shrinks by 1,032 to 1 at best, so any zip within the jam's limit unpacks to less. */
const MAX_UNPACKED_BYTES = 16_000_000;
const MAX_ENTRIES = 1000;
const [STORED, DEFLATED] = [0, 8];
/** The other methods that archivers offer, by their number in a zip. @type {Record<number, string>} */
const METHODS = { 9: 'Deflate64', 12: 'BZip2', 14: 'LZMA', 93: 'Zstandard', 95: 'XZ', 98: 'PPMd' };

/** Each file, by the path that it would unpack to. @type {(path: string) => Promise<Map<string, Buffer>>} */
export async function unzip(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`${path} is not a file. Give the path of a zip.`);
  if (stats.size === 0) throw new Error(`${path} is empty. Zip the game again.`);
  return readEntries(path).catch(({ message }) => {
    const cause = /central directory/i.test(message) ? 'it is not a zip, or it is cut off' : message;
    throw new Error(`${path} is refused: ${cause}. Zip the game again.`);
  });
}

/** @param {string} path */
async function readEntries(path) {
  const zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false });
  try {
    if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${grouped(MAX_ENTRIES)} entries`);
    const entries = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    // yauzl stops any entry that unpacks to more than it declares.
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
      throw new Error(`it unpacks to more than ${grouped(MAX_UNPACKED_BYTES)} bytes`);
    }
    const files = new Map();
    for (const entry of entries) {
      const name = posix.normalize(entry.fileName.toString());
      const fault = files.has(name) ? 'is there twice' : faultOf(entry);
      if (fault) throw new Error(`${JSON.stringify(name)} ${fault}`);
      const contents = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32.buf(contents) >>> 0 !== entry.crc32) throw new Error(`${JSON.stringify(name)} is damaged`);
      if (!/[/\\]$/.test(name)) files.set(name, contents);
    }
    return files;
  } finally {
    zip.close();
  }
}

/** @type {(entry: yauzl.Entry) => string | undefined} */
function faultOf(entry) {
  const [name, method] = [entry.fileName.toString(), entry.compressionMethod];
  const isLink = entry.externalFileAttributes >>> 28 === 0xa;
  if (isLink) return 'is a link, which may point outside its folder';
  if (/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(name)) return 'points outside its folder';
  if (entry.isEncrypted()) return 'has a password';
  if (method === STORED || method === DEFLATED) return;
  return `is packed with ${METHODS[method] ?? `method ${method}`}, which many unzippers lack; choose Deflate, as \`zip -9\` does`;
}
