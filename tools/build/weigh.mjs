// Says what a game's zip weighs, and fails if that is over the limit.
//   node tools/build/weigh.mjs <out> <limit in bytes>
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { grouped, main } from '../lib/cli.mjs';

await main((out, limit) => {
  const [game, bytes] = [basename(out), statSync(`${out}.zip`).size];
  const left = Number(limit) - bytes;
  const weight = `${game}: ${out}.zip is ${grouped(bytes)} of ${grouped(Number(limit))} bytes`;
  if (left < 0) {
    throw new Error(`${weight}, ${grouped(-left)} over. It is kept; \`make size\` shows where the bytes went.`);
  }
  console.log(`${weight}, ${grouped(left)} left.`);
  console.log(`Play it: open ${out}/index.html in a browser.`);
});
