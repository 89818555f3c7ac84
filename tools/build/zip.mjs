// Writes a standard zip of one file, deflated by Zopfli. Zip libraries add dates and extra records.
import { gzipAsync } from '@gfx/zopfli';
import { makePage } from './page.mjs';

const ZOPFLI_ITERATIONS = 30;

/** Little-endian 16-bit fields. @param {number[]} values */
const shorts = (...values) => Buffer.from(values.flatMap((value) => [value & 255, (value >> 8) & 255]));
/** A little-endian 32-bit field. @param {number} value */
const long = (value) => shorts(value, value >>> 16);

/** @type {(name: string, contents: Uint8Array) => Promise<Buffer>} */
export async function zipOneFile(name, contents) {
  // Gzip is the same deflate stream and checksum, in a 10-byte head and an 8-byte tail.
  const gzip = Buffer.from(await gzipAsync(contents, { numiterations: ZOPFLI_ITERATIONS }));
  const [deflated, checksum] = [gzip.subarray(10, -8), gzip.subarray(-8, -4)];

  const [version, noFlags, deflate, midnight, firstDayOf1980, noExtras] = [20, 0, 8, 0, 33, 0];
  const facts = Buffer.concat([
    shorts(version, noFlags, deflate, midnight, firstDayOf1980),
    checksum,
    long(deflated.length),
    long(contents.length),
    shorts(name.length, noExtras),
  ]);
  const file = Buffer.concat([Buffer.from('PK\x03\x04'), facts, Buffer.from(name), deflated]);
  // No comment, disk number or attributes, and the file is at offset 0.
  const blanks = Buffer.alloc(14);
  const directory = Buffer.concat([Buffer.from('PK\x01\x02'), shorts(version), facts, blanks, Buffer.from(name)]);
  const end = [Buffer.from('PK\x05\x06'), shorts(0, 0, 1, 1), long(directory.length), long(file.length), shorts(0)];
  return Buffer.concat([file, directory, ...end]);
}

/**
 * The game's page around `script`, and its zip.
 * @type {(folder: string, script: string) => Promise<{page: Buffer, zip: Uint8Array}>}
 */
export async function zipPage(folder, script) {
  const page = Buffer.from(await makePage(folder, script));
  return { page, zip: await zipOneFile('index.html', page) };
}
