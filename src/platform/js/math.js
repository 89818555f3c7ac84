// For the methods in float.rs. Each is a function of its own, so that the build can drop it.

/** @typedef {(a: number, b: number) => number} Formula */

/** @type {Formula} */ export const sin = (angle) => Math.sin(angle);
/** @type {Formula} */ export const cos = (angle) => Math.cos(angle);
/** @type {Formula} */ export const tan = (angle) => Math.tan(angle);
/** @type {Formula} */ export const asin = (sine) => Math.asin(sine);
/** @type {Formula} */ export const acos = (cosine) => Math.acos(cosine);
/** @type {Formula} */ export const atan2 = (y, x) => Math.atan2(y, x);
/** @type {Formula} */ export const hypot = (x, y) => Math.hypot(x, y);
/** @type {Formula} */ export const pow = (base, exponent) => base ** exponent;
/** @type {Formula} */ export const exp = (exponent) => Math.exp(exponent);
/** @type {Formula} */ export const ln = (value) => Math.log(value);
/** @type {Formula} */ export const remainder = (value, divisor) => value % divisor;
