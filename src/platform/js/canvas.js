// The drawing calls that are smaller to write here than through web-sys.
import { context } from './screen.js';

const CLEAR = -1;

/** @param {number} color 0xTTRRGGBB, where TT is the transparency */
export const css = (color) => `#${(((color << 8) | (~color >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;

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

// Making a gradient throws if a number is not finite, or a radius is negative.
/** @type {(x0: number, y0: number, x1: number, y1: number, first: number, last: number) => void} */
export const use_linear_gradient = (x0, y0, x1, y1, first, last) => {
  try {
    useGradient(context.createLinearGradient(x0, y0, x1, y1), first, last);
  } catch {
    use_color(CLEAR);
  }
};

/** @type {(x: number, y: number, radius: number, first: number, last: number) => void} */
export const use_radial_gradient = (x, y, radius, first, last) => {
  try {
    useGradient(context.createRadialGradient(x, y, 0, x, y, radius), first, last);
  } catch {
    use_color(CLEAR);
  }
};

/** @param {number} opacity */
export const fade = (opacity) => {
  context.globalAlpha *= opacity;
};

/** @param {GlobalCompositeOperation} name */
export const blend = (name) => {
  context.globalCompositeOperation = name;
};

/** @param {number} width */
export const stroke = (width) => {
  context.lineWidth = width;
  // A browser ignores any other width, and would draw with that of the line before.
  if (width > 0 && width < Infinity) context.stroke();
};

/** Any angle past a full turn closes it. @type {(x: number, y: number, radius: number) => void} */
export const circle = (x, y, radius) => context.arc(x, y, radius, 0, 7);

/** @type {(x: number, y: number) => void} */
export const stretch = (x, y) => context.scale(x, y);

/** @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
export const arc = (x, y, radius, from, to) => context.arc(x, y, radius, from, to);

/** @type {(x: number, y: number, width: number, height: number, radius: number) => void} */
export const rounded_rect = (x, y, width, height, radius) => context.roundRect(x, y, width, height, radius);

/** @type {(x: number, y: number, across: number, down: number) => void} */
export const ellipse = (x, y, across, down) => context.ellipse(x, y, across, down, 0, 0, 7);

/** Those of the next piece or curve. @type {number[][]} */
let points = [];

/** @type {(x: number, y: number) => void} */
export const add_point = (x, y) => points.push([x, y]);

/** The angle at which a piece's edge starts: for a capsule, square to its length. */
const startOfPiece = () => {
  const [[x0, y0], [x1, y1] = [x0, y0]] = points;
  return Math.atan2(x1 - x0, y0 - y1);
};

/** Parts the next piece from the one before. @param {number} radius */
export const move_to_piece = (radius) => {
  const [[x, y]] = points;
  context.closePath();
  context.moveTo(x + radius * Math.cos(startOfPiece()), y + radius * Math.sin(startOfPiece()));
};

/**
 * Traces a circle, a capsule or, with no radius, a polygon: each point has an equal share of a turn.
 * @param {number} radius
 */
export const trace_piece = (radius) => {
  const start = startOfPiece();
  const share = (2 * Math.PI) / points.length;
  points.map(([x, y], index) => context.arc(x, y, radius, start + index * share, start + index * share + share));
  points = [];
};

/** Each point bends the curve between the middles of its two sides. @param {number} isClosed */
export const trace_curve = (isClosed) => {
  points.forEach(([x, y], index) => {
    /** @param {number} to */
    const halfway = (to) => {
      const [toX, toY] = points[isClosed ? (to + points.length) % points.length : to] ?? [x, y];
      return /** @type {const} */ ([(x + toX) / 2, (y + toY) / 2]);
    };
    context.lineTo(...halfway(index - 1));
    context.quadraticCurveTo(x, y, ...halfway(index + 1));
  });
  points = [];
};

/** The share of a place by which an `f32` may be off. A tile reaches that much further, to meet the next. */
const ROUNDING = 1e-6;

// Smoothed edges that only met would show a seam, so these keep to whole pixels or, when turned, overlap by one.
/** @type {(x: number, y: number, width: number, height: number) => [number, number, number, number]} */
export const seamless = (x, y, width, height) => {
  /** @type {(from: number, length: number, scale: number, skew: number, shift: number) => number[]} */
  const span = (from, length, scale, skew, shift) => {
    const snap = (/** @type {number} */ at) => (Math.round(at * scale + shift) - shift) / scale;
    if (skew) return [from, length + 1 / Math.hypot(scale, skew)];
    return [snap(from), snap(from + length + (Math.abs(from) + length) * ROUNDING) - snap(from)];
  };
  const { a, b, c, d, e, f } = context.getTransform();
  [x, width] = span(x, width, a, b, e);
  [y, height] = span(y, height, d, c, f);
  return [x, y, width, height];
};

/** @type {(x: number, y: number, width: number, height: number) => void} */
export const tile = (x, y, width, height) => context.fillRect(...seamless(x, y, width, height));
