// The page's canvas, and how the game's units map onto it.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
/** Where drawing goes: to the screen, or to a layer while that is painted. */
export let context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** The most pixels across or down a canvas: those of a 4K screen. More would cost time and memory, and hardly show. */
export const MOST_PIXELS = 3840;

/** The size of one of the game's units, and where its area begins, in CSS pixels. */
export let scale = 1;
export let left = 0;
export let top = 0;

/** @param {CanvasRenderingContext2D} target */
export const drawOn = (target) => {
  context = target;
};

export const window_width = () => canvas.clientWidth;
export const window_height = () => canvas.clientHeight;
export const prefers_reduced_motion = () => matchMedia('(prefers-reduced-motion)').matches;

/** @type {(x: number, y: number, angle: number, scale: number) => void} */
export const transform = (x, y, angle, scale) => {
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
};

/** Clears the canvas, and centres an area on it, as large as fits. @type {(width: number, height: number) => void} */
export const fit = (width, height) => {
  const density = Math.min(devicePixelRatio, MOST_PIXELS / canvas.clientWidth, MOST_PIXELS / canvas.clientHeight);
  // Setting the size also resets everything else.
  canvas.width = canvas.clientWidth * density;
  canvas.height = canvas.clientHeight * density;
  scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
  left = (canvas.clientWidth - width * scale) / 2;
  top = (canvas.clientHeight - height * scale) / 2;
  context.scale(density, density);
  transform(left, top, 0, scale);
  context.lineCap = context.lineJoin = 'round';
};
