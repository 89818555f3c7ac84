// Keeps sprites and images as bitmaps, so that each takes one call to draw.
import { css, seamless } from './canvas.js';
import { canvas, context, transform } from './screen.js';

/** A sprite whose colours keep changing is a new bitmap each time, so at this many all are let go. */
const MOST_BITMAPS = 2048;
/** An image reaches a little past its box, so that no rounding of its place parts it from the next. */
const REACH = 1.0001;

/** @type {Map<string, CanvasRenderingContext2D>} */
const bitmaps = new Map();
/** The one that was asked about last. @type {CanvasRenderingContext2D} */
let bitmap;

/** Selects a bitmap, and says whether the game must put its pixels in. @type {(...numbers: number[]) => boolean} */
export const lacks_bitmap = (name, part, columns, lines) => {
  const key = `${[name, part, columns, lines]}`;
  bitmap = /** @type {typeof bitmap} */ (bitmaps.get(key));
  if (bitmap) return false;
  if (bitmaps.size > MOST_BITMAPS) bitmaps.clear();
  const blank = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  blank.width = columns;
  blank.height = lines;
  // A lost context comes back blank.
  blank.oncontextrestored = () => bitmaps.clear();
  bitmap = /** @type {typeof bitmap} */ (blank.getContext('2d'));
  bitmaps.set(key, bitmap);
  return true;
};

/** @type {(x: number, y: number, color: number) => void} */
export const put_pixel = (x, y, color) => {
  bitmap.fillStyle = css(color);
  bitmap.fillRect(x, y, 1, 1);
};

/** @type {(x: number, y: number, width: number, height: number) => void} */
export const draw_sprite = (x, y, width, height) => {
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap.canvas, ...seamless(x, y, width, height));
  context.imageSmoothingEnabled = true;
};

/** @type {(...numbers: number[]) => void} */
export const draw_image = (x, y, width, height, angle, isSmooth) => {
  context.save();
  transform(x, y, angle, 1);
  context.scale(width, height);
  context.imageSmoothingEnabled = !!isSmooth;
  // The calls above ignore a number that is not finite, which would leave the image somewhere else.
  if (Number.isFinite(x + y + width + height + angle))
    context.drawImage(bitmap.canvas, ...seamless(-0.5, -0.5, REACH, REACH));
  context.restore();
};
