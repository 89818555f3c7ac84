// Leaves a zip as it is while its source is unchanged, and otherwise builds it in the way that `make` last did.
//   node tools/build/refresh.mjs <work folder> <zip>
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../lib/cli.mjs';
import { isCurrent, readRecord } from './record.mjs';

await main((folder, zip) => {
  const { env } = process;
  const record = readRecord(folder);
  const last = record?.zip === zip && existsSync(zip) ? record : undefined;
  if (last && existsSync(join(folder, 'game.wasm')) && isCurrent(last)) {
    if (env.PACK && env.PACK !== last.pack) {
      console.error(`note: ${zip} is up to date, and stays as it is. \`make PACK=${env.PACK}\` packs it anew.`);
    }
    return;
  }
  const settings = { PACK: env.PACK || last?.pack, LIMIT: env.LIMIT || last?.limit.toString() };
  const { status } = spawnSync('bash', ['build.sh', '--any-size'], { stdio: 'inherit', env: { ...env, ...settings } });
  process.exitCode = status ?? 1;
});
