// Plays a game's zip, and saves the two pictures that js13kGames asks for beside it.
//   node tools/check/images.mjs <out> <work folder>
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { grouped, main } from '../lib/cli.mjs';
import { requireBrowsers } from './browser.mjs';
import { fitPng, readPng } from './picture.mjs';
import { GENERIC_PLAY, readPlay } from './play.mjs';
import { unzip } from './unzip.mjs';
import { visit } from './visit.mjs';

const PICTURES = [
  { name: 'cover', width: 800, height: 500, maxBytes: 256_000 },
  { name: 'thumbnail', width: 320, height: 320, maxBytes: 64_000 },
];
/** Time for the game to draw itself at a new size. */
const REDRAW_MS = 100;

/** The canvas is sized by the first frame. @type {import('./play.mjs').Step} */
const firstFrame = (page) => page.waitForSelector('canvas[width]');

await main(async (out, work) => {
  const steps = await readPlay(process.env.PLAY || GENERIC_PLAY, work);
  /** @type {Uint8Array[]} */
  const shots = [];
  /** @type {import('./play.mjs').Step} */
  const shoot = async (page) => {
    for (const { width, height } of PICTURES) {
      await page.setViewport({ width, height });
      await setTimeout(REDRAW_MS);
      shots.push(await page.screenshot());
    }
  };
  const { errors, hangs } = await visit(requireBrowsers()[0], await unzip(`${out}.zip`), [firstFrame, ...steps, shoot]);
  const [fault] = [...hangs, ...errors];
  if (fault) throw new Error(`the game failed: ${fault}. \`make dev\` shows more.`);
  if (shots.some((shot) => readPng(shot).isBlank)) throw new Error('the picture is blank. Set the scene with PLAY.');

  PICTURES.forEach(({ name, width, height, maxBytes }, index) => {
    const png = fitPng(shots[index], maxBytes);
    writeFileSync(`${out}-${name}.png`, png);
    console.log(`${out}-${name}.png: ${width} × ${height}, ${grouped(png.length)} of ${grouped(maxBytes)} bytes`);
  });
});
