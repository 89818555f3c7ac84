// Parts of Rust's library that are easy to call and heavy to ship: their source files, and the way out.

export const TRAPS = [
  {
    name: 'core::fmt',
    files: /\/(core|alloc)\/src\/(fmt\b|num\/(imp\/)?(flt2dec|fmt|bignum|diy_float))/,
    remedy: 'For format! or to_string, call canvas.text(("Score ", score), ...), which takes floats too.',
  },
  {
    name: 'str::parse',
    files: /\/core\/src\/num\/(imp\/)?dec2flt/,
    remedy: 'Write the numbers as constants, or as bytes that you scale.',
  },
  {
    name: 'slice::sort',
    files: /\/core\/src\/slice\/sort\//,
    remedy: 'For a short list, insert each item in its place, or swap neighbours in a loop.',
  },
  {
    name: 'libm',
    files: /\/libm[^/]*\/src\//,
    remedy: "Use the prelude's sin, cos and sqrt; for x % y on floats, x - y * round(x / y - 0.5).",
  },
  {
    name: 'core::unicode',
    files: /\/core\/src\/unicode\//,
    remedy: 'Call the ASCII form, such as to_ascii_uppercase or is_ascii_alphabetic.',
  },
];
