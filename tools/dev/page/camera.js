// Finds the game's camera for an overlay that is drawn after it: of all the transforms that this frame drew under, the
// one under which things were drawn where the bodies are.
import { hooks } from '../../../src/platform/js/dev.js';
import { context } from '../../../src/platform/js/screen.js';

/** @typedef {{transform: DOMMatrix, points: [x: number, y: number][]}} Space The points are in its own units. */

/** A drawing this far from a clue, in the world's `length_unit`s, counts for half. */
const NEAR = 0.1;

/** @typedef {(...args: number[]) => [x: number, y: number]} Placer */
/** @type {Placer} */
const start = (x, y) => [x, y];
/** @type {Placer} */
const middle = (x, y, width, height) => [x + width / 2, y + height / 2];
/** Where each method of the context puts something. */
const PLACERS = { translate: start, lineTo: start, arc: start, ellipse: start, fillRect: middle, roundRect: middle };
const TRANSFORMERS = ['translate', 'rotate', 'scale', 'transform', 'setTransform', 'restore'];

/** By their transforms, in the order met. The first is the game's own area. @type {Map<string, Space>} */
const spaces = new Map();
/** Unknown after each change of transform. @type {Space | undefined} */
let space;
/** @type {{x: number, y: number, weight: number}[]} */
let clues = [];

function presentSpace() {
  if (space) return space;
  const transform = context.getTransform();
  const key = `${[transform.a, transform.b, transform.c, transform.d, transform.e, transform.f]}`;
  space = spaces.get(key) ?? { transform, points: [] };
  spaces.set(key, space);
  return space;
}

for (const name of new Set([...Object.keys(PLACERS), ...TRANSFORMERS])) {
  const [real, place, transforms] = [
    Reflect.get(context, name),
    Reflect.get(PLACERS, name),
    TRANSFORMERS.includes(name),
  ];
  Reflect.set(context, name, (/** @type {number[]} */ ...args) => {
    if (place && hooks.isOverlayOn) presentSpace().points.push(place(...args));
    if (transforms) space = undefined;
    return real.apply(context, args);
  });
}

/** Has `fit`, with which each frame begins, start the search anew. @type {import('./reads.js').Reads['wrap']} */
export function wrapForCamera(call, real) {
  if (call !== 'fit') return real;
  return (...args) => {
    real(...args);
    spaces.clear();
    space = undefined;
    presentSpace();
  };
}

/** @type {(space: Space, near: number) => number} */
function fitOf({ points }, near) {
  let sum = 0;
  for (const { x, y, weight } of clues) {
    let leastSquare = Infinity;
    for (const point of points) leastSquare = Math.min(leastSquare, (point[0] - x) ** 2 + (point[1] - y) ** 2);
    sum += weight / (1 + leastSquare / near ** 2);
  }
  return sum;
}

// Walls often have their position at (0, 0), and so does whatever is drawn about its own middle.
hooks.addClue = (x, y, weight) => (x || y) && clues.push({ x, y, weight });

hooks.enterCamera = (lengthUnit) => {
  const candidates = [...spaces.values()];
  // An overlay that is called under a transform has been told where to go.
  if (presentSpace() === candidates[0]) {
    const fits = candidates.map((each) => fitOf(each, NEAR * lengthUnit) || 0);
    context.setTransform(candidates[fits.indexOf(Math.max(...fits))].transform);
  }
  clues = [];
};
