// Bundles and minifies JavaScript, in ways that leave its meaning as it is.
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';

/** B and D are left for the unpacker, and E for its first stage. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzACFGHIJKLMNOPQRSTUVWXYZ';

/** @type {(contents: string, folder: string, options?: import('esbuild').BuildOptions) => Promise<string>} */
export async function bundle(contents, folder, options) {
  const stdin = { contents, resolveDir: resolve(folder) };
  const result = await build({ format: 'esm', logLevel: 'silent', ...options, stdin, bundle: true, write: false });
  return result.outputFiles[0].text;
}

/** Names in this order pack smaller than terser's own. @type {(count: number) => string} */
const nameFor = (count) =>
  (count < LETTERS.length ? '' : nameFor(Math.floor(count / LETTERS.length) - 1)) + LETTERS[count % LETTERS.length];

/**
 * @param {string} script shares no names with any other
 * @param {Omit<import('terser').MinifyOptions, 'compress'> & {compress?: import('terser').CompressOptions}} options
 */
export async function shrink(script, options = {}) {
  const { code = '' } = await minify(script, {
    toplevel: true,
    ecma: 2020,
    mangle: { nth_identifier: { get: nameFor } },
    format: { ascii_only: true, comments: false },
    ...options,
    // Merging functions or statements makes a game's script shorter, but less regular, and so heavier once packed.
    compress: {
      passes: 3,
      pure_getters: false,
      lhs_constants: false,
      sequences: false,
      inline: 1,
      ...options.compress,
    },
  });
  return code.replace(/;$/, '');
}
