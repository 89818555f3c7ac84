// Decides who answers for each place that locate.rs lists, and prints that as a source map whose
// "files" are a module and a function, with a space between.
//   node tools/size/source-map.mjs <places.tsv>
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { encode } from '@jridgewell/sourcemap-codec';
import { main } from '../lib/cli.mjs';
import { TRAPS } from './traps.mjs';

/** Helpers this small weigh on whoever they are inlined into. */
const HELPERS = 'math.rs';

/**
 * @param {string[]} fields a file and a function, for each level of inlining from the innermost
 * @returns {string | undefined}
 */
function owner(fields) {
  const frames = fields.flatMap((file, index) => {
    const path = relative('', file).replaceAll('\\', '/');
    return index % 2 || !file ? [] : [{ path, name: shorten(fields[index + 1].replaceAll('->', '')) }];
  });
  // All that ships of a panic is one instruction in whoever may panic, which wasm-opt moves there.
  if (frames.some(({ path }) => path.endsWith('/core/src/panicking.rs'))) return;
  for (const { name, files } of TRAPS) {
    const entrance = frames.findLast(({ path }) => files.test(path));
    if (entrance) return `${name} ${entrance.name}`;
  }
  const ours = frames.filter(({ path }) => path.startsWith('src/')).map(({ path, name }) => [path.slice(4), name]);
  if (ours.length === 0) return frames[0] && `libraries ${frames[frames.length - 1].name}`;
  const [module] = ours.find(([module]) => module !== HELPERS) ?? ours[0];
  // A closure has no name, so it takes that of the function around it.
  const [, name] = ours.find(([path, name]) => path === module && !name.startsWith('{')) ?? [module, 'closures'];
  return `${module} ${name}`;
}

/** "step" for `<World<200> as Trait>::step::<f32>`. @type {(name: string) => string} */
function shorten(name) {
  const bare = name.replace(/(::)?<[^<>]*>/g, '');
  return bare === name ? name.replace(/.*::/, '') : shorten(bare);
}

await main((places) => {
  /** @type {string[]} */
  const sources = [];
  const lines = readFileSync(places, 'utf8').split(/\r?\n/).filter(Boolean);
  /** @type {import('@jridgewell/sourcemap-codec').SourceMapLine} */
  const segments = lines.map((line) => {
    const [offset, ...fields] = line.split('\t');
    const source = owner(fields);
    if (source && !sources.includes(source)) sources.push(source);
    return source ? [Number(offset), sources.indexOf(source), 0, 0] : [Number(offset)];
  });
  console.log(JSON.stringify({ version: 3, sources, names: [], mappings: encode([segments]) }));
});
