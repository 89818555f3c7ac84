// Packs a built game into <out>/index.html and <out>.zip.
//   node tools/build/pack.mjs <work folder> <out>
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { main } from '../lib/cli.mjs';
import { compress, readPayload } from './compress.mjs';
import { settingsFor } from './settings.mjs';
import { zipPage } from './zip.mjs';

await main(async (folder, out) => {
  const script = await compress(await readPayload(folder), settingsFor(basename(folder)));
  const { page, zip } = await zipPage(folder, script);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'index.html'), page);
  writeFileSync(`${out}.zip`, zip);
});
