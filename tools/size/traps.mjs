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
    remedy: "Call the prelude's sort(&mut items, |item| key).",
  },
  {
    name: 'libm',
    files: /\/libm[^/]*\/src\//,
    remedy: "Use the prelude's f32 methods, such as sin and powf; for x % y on floats, x.rem_euclid(y).",
  },
  {
    name: 'core::unicode',
    files: /\/core\/src\/unicode\//,
    remedy: 'Call the ASCII form, such as to_ascii_uppercase or is_ascii_alphabetic.',
  },
];

/** This one weighs in the glue, where no source file answers for it. */
export const OBJECTS_TRAP = {
  name: 'web-sys objects',
  remedy: 'Write the call as a line of inline_js that takes and gives numbers and &str; docs/api.md shows how.',
};
