// A stand-in for a browser, which plays a page's script with seeded input and lists all that it does.
import { setTimeout } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';

const KEYS = ['Space', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'Enter'];

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const scriptOf = (page) => `${page}`.match(/<script>(.*)<\/script>$/s)[1];

/** Starts a script. It has the `calls` so far, `send(type, event)`, `frame(atMs)` and `isRunning()`. */
export async function open(script, globals) {
  const [calls, frames, listeners] = [[], [], []];
  const note = (...parts) => calls.push(parts.map((part) => (Object(part) === part ? '{}' : part)).join(' '));
  /** Has any member, and notes every call and every write. */
  const anything = (name, known = {}) =>
    new Proxy(class {}, {
      get: (_, key) =>
        key in known ? known[key] : key === 'then' || typeof key === 'symbol' ? undefined : anything(key),
      set: (_, key, value) => note(key, '=', value) > 0,
      apply: (_, __, args) => note(name, ...args) && anything(name),
      construct: (_, args) => note(name, ...args) && anything(name, known),
    });
  const box = { x: 0, y: 0, width: 800, height: 600, clientWidth: 800, clientHeight: 600 };
  const context = anything('context', { getTransform: () => ({ a: 40, b: 0, c: 0, d: 40, e: 0, f: 0 }) });
  const canvas = {
    ...box,
    getContext: () => context,
    getBoundingClientRect: () => box,
    cloneNode: () => ({ ...canvas }),
  };
  const page = createContext({
    document: { querySelector: () => canvas, body: {} },
    devicePixelRatio: 1,
    focus() {},
    TextDecoder,
    navigator: { getGamepads: () => [] },
    matchMedia: () => ({ matches: false }),
    localStorage: anything('storage', { getItem: () => null }),
    ...Object.fromEntries(
      [
        'AudioContext',
        'OscillatorNode',
        'GainNode',
        'DynamicsCompressorNode',
        'ConstantSourceNode',
        'WaveShaperNode',
      ].map((name) => [name, anything(name, { state: 'running', currentTime: 1 })]),
    ),
    addEventListener: (type, listener) => listeners.push([type, listener]),
    requestAnimationFrame: (callback) => frames.push(callback),
    setTimeout: (callback) => callback(),
    random: seeded(1),
    ...globals,
  });
  // A context's globals are slow to look up, and the unpacker wants this one a million times.
  runInContext(`Math.random = random; ((Math) => { ${script} })(Math)`, page);
  // A packed page unpacks in its first frame.
  if (frames.length > 0) frames.pop()(0);
  for (let waits = 0; frames.length === 0 && waits < 3000; waits++) await setTimeout(10);

  let nowMs = 0;
  return {
    calls,
    send(type, event) {
      for (const [wanted, listener] of listeners) if (wanted === type) listener({ preventDefault() {}, ...event });
    },
    frame(atMs = nowMs + 50) {
      nowMs = atMs;
      frames.pop()(nowMs);
    },
    isRunning: () => frames.length > 0,
  };
}

/** All that a script does in so many frames of random keys and drags. */
export async function play(script, frames) {
  const [game, random] = [await open(script), seeded(7)];
  for (let frame = 0; frame < frames; frame++) {
    const type = ['pointerdown', 'pointermove', 'pointerup'][frame % 9];
    game.send(type, { button: 0, pointerId: 1, pointerType: 'mouse', x: 800 * random(), y: 100 + 500 * random() });
    if (random() < 0.3)
      game.send(random() < 0.5 ? 'keydown' : 'keyup', { code: KEYS[Math.floor(random() * KEYS.length)] });
    game.frame();
  }
  return game.calls;
}
