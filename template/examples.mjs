// `make examples`: builds each game of examples/ into dist/, in a scratch copy of the project that ships it.
import { cpSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { main } from '../tools/lib/cli.mjs';
import { ROOT } from '../tools/lib/project.mjs';
import { Scratch } from './tests/scratch.mjs';

const EXAMPLES = join(ROOT, 'template/examples');

await main(() => {
  const scratch = new Scratch();
  cpSync(EXAMPLES, scratch.path('src/games'), { recursive: true });
  const settings = ['LIMIT', 'PACK'].map((name) => `${name}=${process.env[name] ?? ''}`);
  for (const file of readdirSync(EXAMPLES).filter((file) => file.endsWith('.rs'))) {
    const name = basename(file, '.rs');
    scratch.addGame(name, scratch.read(`src/games/${file}`));
    const out = resolve(ROOT, process.env.OUT || 'dist');
    const { status, output } = scratch.make(`GAME=${name}`, `OUT=${out}`, ...settings);
    if (status !== 0) throw new Error(`${name} did not build.\n${output}`);
    process.stdout.write(output);
  }
});
