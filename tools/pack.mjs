// Packs a built game into <out>/index.html and <out>.zip.
//   node tools/pack.mjs <work folder> <out>
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main } from './cli.mjs';
import { DEFAULT_SETTINGS, readPayload, unpacker } from './compress.mjs';
import { makePage } from './page.mjs';
import { zipOneFile } from './zip.mjs';

await main(async (folder, out) => {
  const { script } = unpacker(await readPayload(folder), DEFAULT_SETTINGS);
  const page = Buffer.from(await makePage(folder, script));
  const zip = await zipOneFile('index.html', page);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'index.html'), page);
  writeFileSync(`${out}.zip`, zip);
});
