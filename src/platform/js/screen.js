// The page's canvas, and how the game's units map onto it.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
export const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

export const windowWidth = () => canvas.clientWidth;
export const windowHeight = () => canvas.clientHeight;
export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion)').matches;

/**
 * Clears the canvas, and centres an area of game units on it, as large as fits.
 * @type {(width: number, height: number) => void}
 */
export const fit = (width, height) => {
  // Setting the size also resets everything else.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = Math.min(canvas.width / width, canvas.height / height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale, scale);
  context.translate(-width / 2, -height / 2);
  context.lineCap = context.lineJoin = 'round';
};
