// The drawing calls that are smaller to write here than through web-sys.
import { context } from './screen.js';

/** @param {number} color 0xTTRRGGBB, where TT is the transparency */
const css = (color) => `#${(((color << 8) | (~color >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;

/** @param {number} color */
export const use_color = (color) => {
  context.fillStyle = context.strokeStyle = css(color);
};

/** @type {(gradient: CanvasGradient, first: number, last: number) => void} */
const useGradient = (gradient, first, last) => {
  gradient.addColorStop(0, css(first));
  gradient.addColorStop(1, css(last));
  context.fillStyle = context.strokeStyle = gradient;
};

/** @type {(x0: number, y0: number, x1: number, y1: number, first: number, last: number) => void} */
export const use_linear_gradient = (x0, y0, x1, y1, first, last) =>
  useGradient(context.createLinearGradient(x0, y0, x1, y1), first, last);

/** @type {(x: number, y: number, radius: number, first: number, last: number) => void} */
export const use_radial_gradient = (x, y, radius, first, last) =>
  useGradient(context.createRadialGradient(x, y, 0, x, y, Math.max(radius, 0)), first, last);

/** Any angle past a full turn closes it. @type {(x: number, y: number, radius: number) => void} */
export const circle = (x, y, radius) => context.arc(x, y, radius, 0, 7);

/** @type {(x: number, y: number) => void} */
export const stretch = (x, y) => context.scale(x, y);

/** @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
export const arc = (x, y, radius, from, to) => context.arc(x, y, radius, from, to);

/** @type {(x: number, y: number, width: number, height: number, radius: number) => void} */
export const rounded_rect = (x, y, width, height, radius) => context.roundRect(x, y, width, height, radius);

/** The share of a place by which an `f32` may be off. A tile reaches that much further, to meet the next. */
const ROUNDING = 1e-6;

// Smoothed edges that only met would show a seam, so these keep to whole pixels or, when turned, overlap by one.
/** @type {(x: number, y: number, width: number, height: number) => void} */
export const tile = (x, y, width, height) => {
  /** @type {(from: number, length: number, scale: number, skew: number, shift: number) => number[]} */
  const span = (from, length, scale, skew, shift) => {
    const snap = (/** @type {number} */ at) => (Math.round(at * scale + shift) - shift) / scale;
    if (skew) return [from, length + 1 / Math.hypot(scale, skew)];
    return [snap(from), snap(from + length + (Math.abs(from) + length) * ROUNDING) - snap(from)];
  };
  const { a, b, c, d, e, f } = context.getTransform();
  [x, width] = span(x, width, a, b, e);
  [y, height] = span(y, height, d, c, f);
  context.fillRect(x, y, width, height);
};
