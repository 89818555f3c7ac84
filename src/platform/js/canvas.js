// The drawing calls that are smaller to write here than through web-sys.
import { context } from './screen.js';

/** @param {number} color 0xTTRRGGBB, where TT is the transparency */
const css = (color) => `#${(((color << 8) | (~color >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;

/** @param {number} color */
export const useColor = (color) => {
  context.fillStyle = context.strokeStyle = css(color);
};

/** @type {(gradient: CanvasGradient, first: number, last: number) => void} */
const useGradient = (gradient, first, last) => {
  gradient.addColorStop(0, css(first));
  gradient.addColorStop(1, css(last));
  context.fillStyle = context.strokeStyle = gradient;
};

/** @type {(x0: number, y0: number, x1: number, y1: number, first: number, last: number) => void} */
export const useLinearGradient = (x0, y0, x1, y1, first, last) =>
  useGradient(context.createLinearGradient(x0, y0, x1, y1), first, last);

/** @type {(x: number, y: number, radius: number, first: number, last: number) => void} */
export const useRadialGradient = (x, y, radius, first, last) =>
  useGradient(context.createRadialGradient(x, y, 0, x, y, Math.max(radius, 0)), first, last);

/** @type {(x: number, y: number, radius: number) => void} */
export const circle = (x, y, radius) => context.arc(x, y, radius, 0, Math.PI * 2);

/** @type {(x: number, y: number, angle: number, scale: number) => void} */
export const transform = (x, y, angle, scale) => {
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
};

/** @type {(x: number, y: number) => void} */
export const stretch = (x, y) => context.scale(x, y);

/** @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
export const arc = (x, y, radius, from, to) => context.arc(x, y, radius, from, to);

/** @type {(x: number, y: number, width: number, height: number, radius: number) => void} */
export const roundedRect = (x, y, width, height, radius) => context.roundRect(x, y, width, height, radius);
