// template/tests/fixtures/probe.rs, built, and a way to read what it shows.
import { buildFixture } from '../scratch.mjs';

export const probe = await buildFixture('probe');

/** Shows some frames, and returns the last one's `name=value` lines as an object. */
export async function read(game, frames = 1, hertz = 60) {
  return Object.fromEntries((await game.frames(frames, hertz)).map((line) => line.split('=')));
}
