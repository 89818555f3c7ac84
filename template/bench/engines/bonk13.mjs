// bonk13 at its default settings, as `make bench-engine` builds it: the profile that games ship with.
import { existsSync, readFileSync } from 'node:fs';

const WASM = new URL('../build/engine.wasm', import.meta.url);
if (!existsSync(WASM)) throw new Error('The engine is not built. Run `make bench-engine` first.');
const engine = new WebAssembly.Module(readFileSync(WASM));

const KINDS = ['dynamic', 'static', 'kinematic'];
const STATE_FIELDS = 6;

/** @type {any[]} Instances whose worlds have been freed. Each holds one world. */
const spare = [];

/** The only imports are wasm-bindgen's own, which physics never calls. */
function instantiate() {
  const unexpected = () => {
    throw new Error('The engine called into JavaScript.');
  };
  const names = WebAssembly.Module.imports(engine).map(({ name }) => [name, unexpected]);
  return new WebAssembly.Instance(engine, { './game_bg.js': Object.fromEntries(names) }).exports;
}

/** @param {import('../scenes.mjs').Spec} spec */
function cornersOf({ radius, points, width = 0, height = 0, offsetX = 0 }) {
  if (radius) return [];
  const signs = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  return points ?? signs.map(([x, y]) => ({ x: offsetX + (x * width) / 2, y: (y * height) / 2 }));
}

/** @type {import('../scenes.mjs').Create} */
export function create({ gravity, bodies, lengthUnit = 1 }) {
  const wasm = spare.pop() ?? instantiate();
  wasm.reset(-gravity, lengthUnit);
  for (const spec of bodies) {
    const { kind, radius, x, y, angle, vx, vy, spin, density, friction, restitution } = spec;
    const corners = cornersOf(spec);
    for (const [index, corner] of corners.entries()) wasm.set_corner(index, corner.x, corner.y);
    const shape = [KINDS.indexOf(kind), corners.length, radius];
    if (!wasm.add(...shape, x, y, angle, vx, vy, spin, density, friction, restitution)) {
      throw new Error(`The engine refused this body: ${JSON.stringify(spec)}`);
    }
  }
  return {
    step() {
      if (wasm.step()) throw new Error('The engine ran out of room for pairs.');
    },
    read() {
      const states = new Float32Array(wasm.memory.buffer, wasm.read(bodies.length), STATE_FIELDS * bodies.length);
      return bodies.map((_, index) => {
        const [x, y, angle, vx, vy, spin] = states.subarray(STATE_FIELDS * index, STATE_FIELDS * (index + 1));
        return { x, y, angle, vx, vy, spin };
      });
    },
    free: () => spare.push(wasm),
  };
}
