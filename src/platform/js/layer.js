// Keeps what a game draws once as pictures, at the screen's own resolution.
import { step } from './loop.js';
import { canvas, context, drawOn, MOST_PIXELS, transform } from './screen.js';

/** While a zoom goes on, a layer is painted once in each period of this many steps, and stretched in between. */
const PERIOD_STEPS = 16;
/** Turning changes a measured scale by less than this share. */
const ROUNDING = 1e-6;

/**
 * A canvas, with what it shows, its pixels in a unit, the period in which it was painted, and what it is drawn on.
 * @typedef {HTMLCanvasElement & {stamp: string, scale: number, period: number, outer: typeof context}} Layer
 */
/** @type {Layer[]} */
let layers = [];

/**
 * Says whether the game must draw the layer, and if so sends drawing there.
 * @type {(...numbers: number[]) => boolean}
 */
export const begin_layer = (slot, version, x, y, width, height) => {
  layers[slot] ??= /** @type {Layer} */ (canvas.cloneNode());
  const layer = layers[slot];
  layer.outer = context;
  context.save();
  transform(x, y, 0, 1);
  const { a, b, c, d, e, f } = context.getTransform();
  const sharpScale = Math.min(Math.max(Math.hypot(a, b), Math.hypot(c, d)), MOST_PIXELS / width, MOST_PIXELS / height);
  const stamp = `${[version, x, y, width, height]}`;
  const period = (step / PERIOD_STEPS) | 0;
  const isStale =
    stamp !== layer.stamp || (Math.abs(sharpScale / layer.scale - 1) > ROUNDING && period !== layer.period);
  const scale = isStale ? sharpScale : layer.scale;
  // On whole pixels it is copied, which is both sharp and quick. One that turns would wobble there.
  context.setTransform(a / scale, b / scale, c / scale, d / scale, b ? e : Math.round(e), b ? f : Math.round(f));
  if (isStale) {
    layer.stamp = stamp;
    layer.scale = scale;
    layer.period = period;
    // A lost context comes back blank, and this layer may have been drawn into others.
    layer.oncontextrestored = () => (layers = []);
    // Never 0, at which `drawImage` throws.
    layer.width = (width * scale + 1) | 0;
    layer.height = (height * scale + 1) | 0;
    redirect(/** @type {typeof context} */ (layer.getContext('2d')));
    context.scale(scale, scale);
    transform(-x, -y, 0, 1);
    context.lineCap = context.lineJoin = 'round';
  }
  return isStale;
};

/** @param {number} slot */
export const place_layer = (slot) => {
  redirect(layers[slot].outer);
  context.drawImage(layers[slot], 0, 0);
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
