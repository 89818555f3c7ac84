// Runs in a release's page before the game does, and has the game's wasm read from a recording. replay.mjs brings it.
import { Reads } from '../dev/page/reads.js';
import { Recording } from '../dev/page/recording.js';

/** So much is replayed for each update that the game's loop asks for. */
const SLICE_MS = 15;

/** @typedef {{calls: string[], memory: string, start: string, update: string, draw: string}} Names */

/**
 * The browser is a new one, so the game may have its real storage.
 * @type {(recording: Recording, step: number) => void}
 */
function store(recording, step) {
  for (const [question, channel] of recording.channels) {
    const change = question.startsWith('stored:') ? channel.changeAt(step) : undefined;
    if (change?.step !== step) continue;
    const [key, [text]] = [decodeURIComponent(question.slice('stored:'.length)), change.answers];
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, `${text}`);
  }
}

/** @type {(text: string, names: Names, prefix: string) => void} */
export function replayInto(text, names, prefix) {
  const recording = Recording.fromText(text);
  const reads = new Reads(recording);
  const replay = { hasEnded: false, isHeld: true };
  Object.assign(window, { replay });
  let step = -1;

  /** @param {() => void} work */
  const advance = (work) => {
    step++;
    store(recording, step);
    reads.during(step, step > recording.steps ? 'live' : 'replay', work);
    replay.hasEnded = step >= recording.steps;
  };
  /** A game that stops ends the replay too, and its error is the visit's to report. @param {Function} work */
  const guarded =
    (work) =>
    (/** @type {unknown[]} */ ...args) => {
      try {
        work(...args);
      } catch (error) {
        replay.hasEnded = true;
        throw error;
      }
    };

  /** @param {Record<string, any>} real */
  const steered = (real) => ({
    ...real,
    [names.start]: guarded(() => {
      // The game was open before the page reloaded, and may have saved.
      for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
      advance(real[names.start]);
    }),
    [names.update]: guarded(() => {
      if (!replay.isHeld) return advance(real[names.update]);
      const endMs = performance.now() + SLICE_MS;
      while (!replay.hasEnded && performance.now() < endMs) advance(real[names.update]);
    }),
    [names.draw]: guarded((/** @type {unknown} */ context, /** @type {number} */ lag) =>
      real[names.draw](context, replay.isHeld ? 0 : lag),
    ),
  });

  const { instantiate } = WebAssembly;
  /** @type {(bytes: BufferSource, imports: Record<string, Record<string, any>>) => Promise<unknown>} */
  const hooked = async (bytes, imports) => {
    // Only the game's own imports have no names.
    if (!imports || !('' in imports)) return instantiate(bytes, imports);
    // A browser asks for each import's module and then its name, in order, and a release may count on that.
    const calls = [...names.calls];
    /** @type {(from: string) => object} */
    const moduleFor = (from) =>
      new Proxy({}, { get: (_, name) => reads.wrap(`${calls.shift()}`, imports[from][String(name)]) });
    const { instance } = await instantiate(bytes, new Proxy({}, { get: (_, from) => moduleFor(String(from)) }));
    reads.memory = /** @type {WebAssembly.Memory} */ (instance.exports[names.memory]);
    return { instance: { exports: steered(instance.exports) } };
  };
  Object.assign(WebAssembly, { instantiate: hooked });
}
