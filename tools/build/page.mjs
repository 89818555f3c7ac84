// Fills in and minifies index.html, and adds the game's script to it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { minify } from 'html-minifier-terser';
import { parse, serialize } from 'parse5';

const TEMPLATE = new URL('../../index.html', import.meta.url);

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
  return text;
}

/** @typedef {import('parse5').DefaultTreeAdapterTypes.Node} Node */

/** Every element and comment, in order. @type {(node: Node) => Node[]} */
const flatten = (node) =>
  node.nodeName === '#text' ? [] : [node, ...('childNodes' in node ? node.childNodes : []).flatMap(flatten)];

/**
 * index.html with the game's facts filled in, provided that a script at its end can run the game.
 * @param {string} folder holds the game's `title` and `background`, as bindgen wrote them
 * @param {Buffer} template the bytes of index.html
 */
export function fillPage(folder, template = readFileSync(TEMPLATE)) {
  /** @type {Record<string, string>} */
  const facts = {
    title: escapeHtml(readFileSync(join(folder, 'title'), 'utf8')),
    background: `#${readFileSync(join(folder, 'background')).toString('hex', 1)}`,
  };
  const page = decode(template).replace(/\{\{\s*(title|background)\s*\}\}/gi, (_, name) => facts[name.toLowerCase()]);

  const nodes = flatten(parse(`${page}<script></script>`, { sourceCodeLocationInfo: true }));
  if (!nodes.some((node) => node.sourceCodeLocation?.startOffset === page.length)) {
    const line = Math.max(1, ...nodes.map((node) => node.sourceCodeLocation?.startLine ?? 1));
    throw new Error(`index.html has a tag, quote or comment that is never closed, on or after line ${line}. Close it.`);
  }
  if (!nodes.some((node) => node.nodeName === 'canvas')) {
    throw new Error('index.html has no <canvas> for the game to draw on. Put <canvas></canvas> in its body.');
  }
  return page;
}

/** Whether no space beside a node of the body can show, whatever the page's styles say. @param {Node} [node] */
const hidesSpaces = (node) => !node || ['canvas', 'progress', 'script', 'style'].includes(node.nodeName);

/** @param {Node} node */
const isSpace = (node) => 'value' in node && /^[ \t\n]*$/.test(node.value);

/**
 * The page as a browser understands it, without the spaces that only lay out its source. Any others stay, since a
 * style or a script may make them show.
 * @param {string} html
 */
function tidy(html) {
  const page = parse(html);
  for (const parent of flatten(page).filter((node) => 'childNodes' in node)) {
    const nodes = parent.childNodes.filter((node) => node.nodeName !== '#comment');
    const isLayout = (/** @type {Node} */ node, /** @type {number} */ index) => {
      if (!isSpace(node) || parent.nodeName !== 'body') return isSpace(node) && /^(html|head)$/.test(parent.nodeName);
      const beside = [nodes.slice(0, index).reverse(), nodes.slice(index)];
      return beside.every((side) => hidesSpaces(side.find((other) => !isSpace(other))));
    };
    parent.childNodes = nodes.filter((node, index) => !isLayout(node, index));
    // A browser drops a line break that opens one of these, so one that is to stay needs another before it.
    const [first] = parent.childNodes;
    if (/^(pre|textarea)$/.test(parent.nodeName) && first && 'value' in first)
      first.value = first.value.replace(/^\n/, '\n\n');
  }
  return serialize(page);
}

/** @type {(css: string, attribute?: string) => Promise<string>} */
async function minifyCSS(css, attribute) {
  if (attribute) return css;
  const { code, warnings } = await transform(css, { loader: 'css', minify: true });
  for (const { text, location } of warnings)
    console.error(`warning: index.html: ${text}: ${location?.lineText.trim()}`);
  // What esbuild doubts is left for the browser to read, as it does in `make dev`.
  return warnings.length > 0 ? css : code.trim();
}

/** @type {(folder: string, script: string, template?: Buffer) => Promise<string>} */
export async function makePage(folder, script, template) {
  // The minifier knows only tidy HTML.
  const page = await minify(tidy(fillPage(folder, template)), {
    minifyCSS,
    minifyJS: { keep_classnames: true, keep_fnames: true, compress: { pure_getters: false } },
    removeAttributeQuotes: true,
    removeComments: true,
    removeOptionalTags: true,
    useShortDoctype: true,
  }).catch((error) => {
    throw new Error(`index.html could not be minified. Mend it here: ${error.message.slice(0, 120)}`);
  });
  // A BOM outranks whatever charset the page or its server names.
  const bom = /[^\0-\x7f]/.test(page + script) ? '\ufeff' : '';
  return `${bom}${page}<script>${script}</script>`;
}
