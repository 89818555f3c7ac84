// Leaves a zip as it is while its source is unchanged, and otherwise builds it in the way that `make` last did.
//   node tools/build/refresh.mjs <work folder> <zip>
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { main } from '../lib/cli.mjs';
import { isCurrent, readRecords } from './record.mjs';

await main((folder, zip) => {
  const { env } = process;
  const records = readRecords(folder);
  const last = existsSync(zip) ? records.find((record) => record.zip === zip) : undefined;
  // The work folder, which the other verbs read, is that of the newest build.
  if (last && last === records[0] && isCurrent(last)) {
    if (env.PACK && env.PACK !== last.pack) {
      console.error(`note: ${zip} is up to date, and stays as it is. \`make PACK=${env.PACK}\` packs it anew.`);
    }
    return;
  }
  const settings = { PACK: env.PACK || last?.pack, LIMIT: env.LIMIT || last?.limit.toString() };
  const { status } = spawnSync('bash', ['build.sh', '--any-size'], { stdio: 'inherit', env: { ...env, ...settings } });
  process.exitCode = status ?? 1;
});
