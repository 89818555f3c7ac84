// Packs a built game into <out>/index.html and <out>.zip, and fails if that is over the limit.
//   node tools/build/pack.mjs <work folder> <out> <limit in bytes> <PACK> [--any-size]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../lib/cli.mjs';
import { choosePacking, readGame } from './packings.mjs';
import { remember, writeRecord } from './record.mjs';
import { describeBuild } from './report.mjs';

await main(async (folder, out, limitText, pack, anySize) => {
  const [game, limit] = [await readGame(folder), Number(limitText)];
  const { chosen, smallest } = await choosePacking(folder, game, pack, limit);
  chosen.verify();
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'index.html'), chosen.page);
  writeFileSync(`${out}.zip`, chosen.zip);

  const weights = { bytes: chosen.zip.length, smallest: smallest?.zip.length };
  const build = { zip: `${out}.zip`, pack, limit, isPlain: chosen.isPlain, ...weights };
  writeRecord(folder, build, game.modules);
  // `make size` compares a build with the last one that differed.
  if (smallest) remember(`${folder}.sizes.json`, smallest.zip.length);

  const report = describeBuild(build, limit);
  if (anySize) return console.log(report);
  if (build.bytes > limit) throw new Error(`${report}\nIt is kept; \`make size\` shows where the bytes went.`);
  console.log(`${report}\nPlay it: open ${out}/index.html in a browser.`);
});
