// Holds a zip to the js13kGames rules, and prints a line for each.
//   node tools/check/check.mjs <zip> <limit in bytes> [work folder, if the zip is the project's own]
import { statSync } from 'node:fs';
import { grouped, main } from '../lib/cli.mjs';
import { requireBrowsers } from './browser.mjs';
import { patienceSeconds } from './patience.mjs';
import { readPng } from './picture.mjs';
import { GENERIC_PLAY, readPlay } from './play.mjs';
import { unzip } from './unzip.mjs';
import { visit } from './visit.mjs';

/** @import {Step} from './play.mjs' */

const MAX_FAULTS_SHOWN = 12;
const FINDER_LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$)/;
/** The libraries that the jam's own site offers to WebXR entries, which may load them by a path alone. */
const HOSTED_BY_THE_JAM = /^(https?:\/\/([\w-]+\.)*js13kgames\.com)?\/(\d{4}\/webxr|webxr-src)\//;

let broken = 0;

/** An entry's own words must not steer the terminal. @param {string} text */
const printable = (text) => text.replace(/\p{Cc}+/gu, ' ').slice(0, 300);

/** @type {(rule: string, faults: string[]) => void} */
function report(rule, faults) {
  console.log(`${faults.length > 0 ? 'FAIL' : 'pass'}  ${rule}`);
  for (const fault of faults.slice(0, MAX_FAULTS_SHOWN)) console.log(`        ${printable(fault)}`);
  if (faults.length > MAX_FAULTS_SHOWN) console.log(`        and ${faults.length - MAX_FAULTS_SHOWN} more`);
  if (faults.length > 0) broken++;
}

/** @param {string[]} names */
function whyNoIndex(names) {
  const pages = names.filter((name) => /(^|[/\\])index\.html?(\.\w+)?$/i.test(name));
  const [near] = pages.sort((a, b) => a.length - b.length);
  if (!near) return [`there is none; the zip holds ${names.join(', ') || 'no files'}`];
  const [, folder, file] = near.match(/^(.*[/\\])?(.*)$/s) ?? [];
  return [
    ...(folder ? [`it is inside the folder ${folder}; zip that folder's contents, not the folder`] : []),
    ...(file === 'index.html' ? [] : [`it is spelled ${file}; rename it to index.html, in lower case`]),
  ];
}

/** @type {(wanted: string, names: string[]) => string} */
function whyMissing(wanted, names) {
  if (wanted.startsWith('/')) return `${wanted} is outside the game's folder; use a relative path`;
  const near = names.find((name) => name.toLowerCase().replaceAll('\\', '/') === wanted.toLowerCase());
  return near ? `${wanted} is spelled ${near} in the zip` : `${wanted} is not in the zip`;
}

/**
 * What a browser saw of the game, or else nothing, once the reason is printed.
 * @param {import('./browser.mjs').Installed} browser @param {Map<string, Buffer>} files @param {Step[]} steps
 */
async function tryIn(browser, files, steps) {
  /** Undefined until a picture is seen, or play has ended without one. @type {boolean | undefined} */
  let isBlank;
  /** @type {(isLast: boolean) => Step} */
  const look = (isLast) => async (page) => {
    if (isBlank === false) return;
    // A loading bar is no picture. A page that is just reloading takes no style.
    await page.addStyleTag({ content: 'progress { visibility: hidden }' }).catch(() => {});
    if (!readPng(await page.screenshot()).isBlank) isBlank = false;
    else if (isLast) isBlank = true;
  };
  try {
    const seen = await visit(browser, files, [...steps.flatMap((step) => [step, look(false)]), look(true)]);
    const [library] = [...seen.outside, ...seen.missing].filter((address) => HOSTED_BY_THE_JAM.test(address));
    if (library) {
      const others = [...seen.outside].filter((address) => !HOSTED_BY_THE_JAM.test(address));
      if (others.length > 0)
        report(
          `no outside request in ${browser.name}`,
          others.map((url) => `blocked ${url}`),
        );
      throw new Error(`the game needs ${printable(library)}, which the jam hosts and allows for WebXR. Try it there.`);
    }
    if (seen.lacks.size > 0 && (isBlank || seen.errors.size > 0 || seen.hangs.size > 0)) {
      throw new Error('the game needs WebGL, which this browser lacks when it has no display. Try it there yourself.');
    }
    const blank = new Set(isBlank ? ['nothing but one colour was seen'] : []);
    return [{ ...seen, blank, name: browser.name, wasSeen: isBlank !== undefined }];
  } catch (error) {
    console.log(`note  not tried in ${browser.name}: ${/** @type {Error} */ (error).message}`);
    return [];
  }
}

/** @type {(files: Map<string, Buffer>, steps: Step[]) => Promise<void>} */
async function checkInBrowsers(files, steps) {
  const visits = (await Promise.all(requireBrowsers().map((browser) => tryIn(browser, files, steps)))).flat();
  if (visits.length === 0) throw new Error('no browser could try the game, so the other rules have no verdict.');
  /** @param {keyof import('./visit.mjs').Findings | 'blank'} kind */
  const faults = (kind, explain = (/** @type {string} */ fault) => fault) =>
    visits.flatMap((seen) => [...seen[kind]].map((fault) => `${seen.name}: ${explain(fault)}`));
  const blocked = faults('outside', (url) => `blocked ${url}`);
  const missing = faults('missing', (name) => whyMissing(name, [...files.keys()]));

  report(`keeps running in ${visits.map(({ name }) => name).join(' and ')}`, faults('hangs'));
  report('no console error', faults('errors'));
  report('no outside request', blocked);
  report('no missing file', missing);
  report('no localStorage.clear()', faults('clears'));
  if (visits.some((seen) => seen.wasSeen)) report('the picture is not blank', faults('blank'));
  else console.log('note  the picture was not judged, since play was cut short');
  const starts = visits.flatMap(({ name, drawn, painted }) => {
    const [ms] = [...drawn, ...painted];
    return ms ? [`${grouped(Math.round(Number(ms)))} ms in ${name}`] : [];
  });
  console.log(`First frame after: ${starts.join(', ') || 'none was seen'}`);
  const keys = new Set(visits.flatMap((seen) => [...seen.keys].map(printable)));
  console.log(`Storage keys used: ${[...keys].sort().join(', ') || 'none'}`);
}

await main(async (zip, limit, work) => {
  patienceSeconds();
  const steps = await readPlay(process.env.PLAY || GENERIC_PLAY, work);
  const files = await unzip(zip);
  const names = [...files.keys()].filter((name) => !FINDER_LITTER.test(name));
  const { size } = statSync(zip);
  const over = size - Number(limit);

  report(`${grouped(size)} bytes, of at most ${grouped(Number(limit))}`, over > 0 ? [`${grouped(over)} over`] : []);
  if (names.length < files.size) console.log("note  Finder's __MACOSX or .DS_Store wastes bytes; zip with `zip -X`");
  const slanted = names.filter((name) => name.includes('\\'));
  const remedies = slanted.map((name) => `${name} has a backslash for a slash; zip it with another tool`);
  report('a standard zip', remedies);
  report('index.html at the root', files.has('index.html') ? [] : whyNoIndex(names));

  if (files.has('index.html')) await checkInBrowsers(files, steps);
  else console.log('The other rules were not tried, since there is no page to open.');
  if (broken > 0) throw new Error(`${zip} breaks ${broken} of the rules.`);
});
