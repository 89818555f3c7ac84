// Keeps what a game draws once as pictures, at the screen's own resolution.
import { step } from './loop.js';
import { canvas, context, drawOn, MOST_PIXELS, transform } from './screen.js';

/** While a zoom goes on, a layer is painted anew no more often than this, and stretched in between. */
const REPAINT_STEPS = 12;
/** Turning changes a measured scale by less than this share. */
const ROUNDING = 1e-6;

/**
 * A canvas, with what it shows, the pixels in a unit, the step at which it was painted, and what it is drawn on.
 * @typedef {HTMLCanvasElement & {stamp: string, scale: number, step: number, outer: typeof context}} Layer
 */
/** @type {Layer[]} */
const layers = [];

/** Says whether the game must draw the layer, and if so sends drawing there. @type {(...numbers: number[]) => boolean} */
export const begin_layer = (slot, version, x, y, width, height) => {
  layers[slot] ??= /** @type {Layer} */ (canvas.cloneNode());
  const layer = layers[slot];
  layer.outer = context;
  context.save();
  transform(x, y, 0, 1);
  const { a, b, c, d } = context.getTransform();
  const scale = Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), MOST_PIXELS / width, MOST_PIXELS / height);
  const stamp = `${[version, x, y, width, height]}`;
  const isBlurred = Math.abs(scale / layer.scale - 1) > ROUNDING && step > layer.step + REPAINT_STEPS;
  if (stamp === layer.stamp && !isBlurred) return false;

  layer.stamp = stamp;
  layer.scale = scale;
  layer.step = step;
  // A lost context comes back blank.
  layer.oncontextrestored = () => (layer.stamp = '');
  // Never 0, at which `drawImage` throws.
  layer.width = ((width * scale) | 0) + 1;
  layer.height = ((height * scale) | 0) + 1;
  redirect(/** @type {typeof context} */ (layer.getContext('2d')));
  transform(-x * scale, -y * scale, 0, scale);
  context.lineCap = context.lineJoin = 'round';
  return true;
};

/** @param {number} slot */
export const place_layer = (slot) => {
  const layer = layers[slot];
  redirect(layer.outer);
  const { a, b, c, d, e, f } = context.getTransform();
  const { scale } = layer;
  // On whole pixels it is copied, which is both sharp and quick. One that turns would wobble there.
  context.setTransform(a / scale, b / scale, c / scale, d / scale, b ? e : Math.round(e), b ? f : Math.round(f));
  context.drawImage(layer, 0, 0);
  context.restore();
};

/**
 * Sends all drawing to `target`. The trimmed glue of a release reads `context` at each call. Any other holds on to the
 * screen's, which must then pass its calls on.
 * @param {typeof context} target
 */
function redirect(target) {
  if (!globalThis.GLUE_READS_CONTEXT && target !== context) {
    const screen = canvas.getContext('2d');
    /** @type {ProxyHandler<object>} */
    const passOn = {
      get: (_, key) => Reflect.get(target, key)?.bind?.(target) ?? Reflect.get(target, key),
      set: (_, key, value) => Reflect.set(target, key, value),
    };
    Object.setPrototypeOf(screen, target === screen ? CanvasRenderingContext2D.prototype : new Proxy({}, passOn));
  }
  drawOn(target);
}
