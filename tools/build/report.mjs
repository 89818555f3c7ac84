// Says how much room a game has left, and why its zip may be larger than that suggests.
import { basename } from 'node:path';
import { grouped } from '../lib/cli.mjs';

/** @type {(build: import('./record.mjs').Build, limit: number) => string} */
export function describeBuild({ zip, pack, bytes, isPlain, smallest = bytes }, limit) {
  const room = smallest > limit ? `${grouped(smallest - limit)} over` : `${grouped(limit - smallest)} left`;
  const total = `${basename(zip, '.zip')}: ${grouped(smallest)} of ${grouped(limit)} bytes, ${room}.`;
  const file = `${zip} is ${grouped(bytes)} bytes`;
  if (pack === 'plain' || pack === 'packed') return `${total}\n${file}, with PACK=${pack}.`;
  if (bytes === smallest) return `${total}\n${file}, the smallest that it can be.`;
  const gain = `it spends ${grouped(bytes - smallest)} spare bytes on starting ${isPlain ? 'at once' : 'sooner'}`;
  return `${total}\n${file}: ${gain}, and gives them back as the game grows. PACK=smallest spends none.`;
}
