// Joins the pieces of a text, and draws it.
import { context, transform } from './screen.js';

/** Text is set at this size and scaled, since browsers round fonts of a fraction of a pixel. */
const FONT_PX = 20;
/** Capitals stand about 0.7 of the font's size above the baseline. */
const BASELINE_PX = 0.35 * FONT_PX;
const LINE_PX = 1.75 * FONT_PX;

let text = '';

/** @param {string | number} piece */
export const append_str = (piece) => {
  text += piece;
};
export const append_number = append_str;
/** @param {number} piece */
export const append_rounded = (piece) => append_str(+piece.toFixed(2));
/** @param {number} piece */
export const append_thousands = (piece) => append_str(piece.toLocaleString('en'));

/** @type {(x: number, y: number, size: number, align: number) => void} */
export const draw_text = (x, y, size, align) => {
  context.font = `bold ${FONT_PX}px system-ui`;
  context.save();
  transform(x, y, 0, size / FONT_PX);
  context.textAlign = /** @type {const} */ (['left', 'center', 'right'])[align];
  text.split('\n').map((line, row) => context.fillText(line, 0, BASELINE_PX + row * LINE_PX));
  context.restore();
  text = '';
};
