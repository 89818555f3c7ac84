// The page's canvas, and how the game's units map onto it.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
export const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** The size of one of the game's units, and where its area begins, in the screen's pixels. */
export let scale = 1;
export let left = 0;
export let top = 0;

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
  // Setting the size also resets everything else.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  scale = Math.min(canvas.width / width, canvas.height / height);
  left = (canvas.width - width * scale) / 2;
  top = (canvas.height - height * scale) / 2;
  transform(left, top, 0, scale);
  context.lineCap = context.lineJoin = 'round';
};
