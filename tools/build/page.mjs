// Fills in and minifies index.html, and adds the game's script to it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'html-minifier-terser';

const TEMPLATE = new URL('../../index.html', import.meta.url);
/** Comments, and the elements inside which a script would be mere text. */
const OPENS_TEXT = /<!--|<(script|style|title|textarea|noscript|template|iframe)(?=[\s>])/i;
const CLOSED_TEXT = /<!--.*?-->|<(script|style|title|textarea|noscript|template|iframe)[\s>].*?<\/\1\s*>/gis;

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Reads a text file as editors save them: UTF-8 with or without a BOM, or UTF-16 with one.
 * @param {Buffer} bytes
 */
function decode(bytes) {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  // Other encodings leave replacement characters, or zeros between the letters.
  if (/[\0\ufffd]/.test(text)) throw new Error('index.html is not UTF-8. Save it again with that encoding.');
  return text.replace(/\r\n?/g, '\n');
}

/**
 * @param {string} folder holds the game's `title` and `background`, as bindgen wrote them
 * @param {string} script
 * @param {Buffer} template the bytes of index.html
 * @returns {Promise<string>}
 */
export async function makePage(folder, script, template = readFileSync(TEMPLATE)) {
  /** @type {Record<string, string>} */
  const facts = {
    title: escapeHtml(readFileSync(join(folder, 'title'), 'utf8')),
    background: `#${readFileSync(join(folder, 'background')).toString('hex', 1)}`,
  };
  const filled = decode(template).replace(/\{\{\s*(title|background)\s*\}\}/gi, (_, name) => facts[name.toLowerCase()]);
  const unclosed = filled.replace(CLOSED_TEXT, '').match(OPENS_TEXT);
  if (unclosed) throw new Error(`index.html has a ${unclosed[0]} that is never closed, and would swallow the game.`);
  const page = await minify(filled, {
    collapseWhitespace: true,
    minifyCSS: true,
    minifyJS: true,
    removeAttributeQuotes: true,
    removeComments: true,
    removeOptionalTags: true,
    useShortDoctype: true,
  }).catch((error) => {
    throw new Error(`index.html is not valid HTML. Mend it here: ${error.message.slice(0, 120)}`);
  });
  if (!/<canvas[\s>]/i.test(page)) {
    throw new Error('index.html has no <canvas> for the game to draw on. Put <canvas></canvas> in its body.');
  }
  // A BOM outranks whatever charset the page or its server names.
  const bom = /[^\0-\x7f]/.test(page) ? '\ufeff' : '';
  return `${bom}${page}<script>${script}</script>`;
}
