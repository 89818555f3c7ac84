// Joins the pieces of a text, and draws it.
import { context } from './screen.js';

/** Text is set at this size and scaled, since browsers round fonts of a fraction of a pixel. */
const FONT_PX = 20;
/** Capitals stand about 0.7 of the font's size above the baseline. */
const BASELINE_PX = 0.35 * FONT_PX;
const LINE_PX = 1.75 * FONT_PX;

let text = '';
// The build drops what depends on a `let` that nothing sets.
/** @typedef {{css: string, outer: Font | undefined}} Font */
/** @type {Font | undefined} */
let font;
/** The width of the line with which text is drawn instead of being filled, or 0. */
let outlinePx = 0;

/** @param {string | number} piece */
export const append_str = (piece) => {
  text += piece;
};
export const append_number = append_str;
/** @param {number} piece */
export const append_rounded = (piece) => append_str(+piece.toFixed(2));
/** @param {number} piece */
export const append_thousands = (piece) => append_str(piece.toLocaleString('en'));

/** @type {(style: string, families: string) => void} */
export const push_font = (style, families) => {
  font = { css: `${style} ${FONT_PX}px ${families}`, outer: font };
};
export const pop_font = () => {
  font = font?.outer;
};

/** @param {number} widthPx */
export const outline_text = (widthPx) => {
  outlinePx = widthPx;
};

const selectFont = () => {
  context.font = `bold ${FONT_PX}px system-ui`;
  // A browser ignores a font that it cannot parse, which leaves the one above.
  if (font) context.font = font.css;
};

/** In sizes of the font. */
export const measure_text = () => {
  selectFont();
  const widths = text.split('\n').map((line) => context.measureText(line).width);
  text = '';
  return Math.max(...widths) / FONT_PX;
};

/** @type {(x: number, y: number, size: number, align: number) => void} */
export const draw_text = (x, y, size, align) => {
  selectFont();
  context.save();
  // Only scaled, so that a gradient needs no more than scaling either.
  size /= FONT_PX;
  context.scale(size, size);
  context.textAlign = /** @type {const} */ (['left', 'center', 'right'])[align];
  if (outlinePx) context.lineWidth = outlinePx;
  text
    .split('\n')
    .map((line, row) =>
      context[outlinePx ? 'strokeText' : 'fillText'](line, x / size, (y + size * (BASELINE_PX + row * LINE_PX)) / size),
    );
  context.restore();
  text = '';
};
