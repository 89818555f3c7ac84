// Packs a built game into <out>/index.html and <out>.zip. Given a limit in bytes, it fails if the zip is over.
//   node tools/build/pack.mjs <work folder> <out> [limit]
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { grouped, main } from '../lib/cli.mjs';
import { compress, readPayload } from './compress.mjs';
import { settingsFor } from './settings.mjs';
import { zipPage } from './zip.mjs';

await main(async (folder, out, limit) => {
  const game = basename(folder);
  const { page, zip } = await zipPage(folder, await compress(await readPayload(folder), settingsFor(game)));
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'index.html'), page);
  writeFileSync(`${out}.zip`, zip);

  // `make size` compares a build with the last one that differed.
  const latest = `${folder}.latest.zip`;
  if (existsSync(latest) && !readFileSync(latest).equals(zip)) renameSync(latest, `${folder}.previous.zip`);
  writeFileSync(latest, zip);

  if (!limit) return;
  const left = Number(limit) - zip.length;
  const weight = `${game}: ${out}.zip is ${grouped(zip.length)} of ${grouped(Number(limit))} bytes`;
  if (left < 0)
    throw new Error(`${weight}, ${grouped(-left)} over. It is kept; \`make size\` shows where the bytes went.`);
  console.log(`${weight}, ${grouped(left)} left.\nPlay it: open ${out}/index.html in a browser.`);
});
