// Looks at screenshots, and makes them lighter.
import { PNG } from 'pngjs';

/** @param {Uint8Array} png */
export function readPng(png) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  return {
    width,
    height,
    /** As 0xRRGGBB. @type {(x: number, y: number) => number} */
    colorAt: (x, y) => data.readUIntBE(4 * (y * width + x), 3),
    isBlank: data.every((value, index) => value === data[index % 4]),
  };
}

/** Drops as few low bits of each colour as it takes to fit. @type {(png: Uint8Array, maxBytes: number) => Buffer} */
export function fitPng(png, maxBytes) {
  const picture = PNG.sync.read(Buffer.from(png));
  const original = Buffer.from(picture.data);
  for (let levels = 256; levels >= 2; levels /= 2) {
    const spacing = 255 / (levels - 1);
    picture.data.set(original.map((value) => Math.round(Math.round(value / spacing) * spacing)));
    // No filter suits flat colours, and a choice of filters suits gradients.
    const write = (/** @type {number} */ filterType) =>
      PNG.sync.write(picture, { colorType: 2, deflateStrategy: 0, filterType });
    const [lightest] = [write(0), write(-1)].sort((a, b) => a.length - b.length);
    if (lightest.length <= maxBytes) return lightest;
  }
  throw new Error(`the picture is too busy to fit in ${maxBytes} bytes. Take it at a calmer moment.`);
}
