// Seeded Rust: functions of nested loops, branches and matches over numbers of every type.
import { seeded } from './stage.mjs';

const TYPES = ['u8', 'i16', 'u32', 'i32', 'i64', 'u64', 'u128', 'f32', 'f64'];

/** Source for `fn generated(u64) -> u64`, which calls `count` others. */
export function generate(seed, count) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const anyOf = (items) => items[below(items.length)];
  const several = (most, item) => Array.from({ length: 1 + below(most) }, (_, index) => item(index)).join('\n');

  function expression(type, depth) {
    if (depth === 0)
      return anyOf([
        `(${below(1000) / 8}f64 as ${type})`,
        `(v_${anyOf(TYPES)} as ${type})`,
        `(cells[${below(8)}] as ${type})`,
      ]);
    const [a, b] = [expression(type, depth - 1), expression(type, below(depth))];
    const sums = [
      `${a}.wrapping_mul(${b})`,
      `${a}.wrapping_sub(${b})`,
      `(${a} ^ ${b} << 3)`,
      `${a}.checked_rem(${b}).unwrap_or(5)`,
    ];
    // A cast makes any NaN a zero, so no test sees which NaN it was.
    return anyOf([
      ...(type[0] === 'f' ? [`(${a} * ${b})`, `(${a} - ${b})`] : sums),
      `(if ${a} < ${b} { ${b} } else { ${a} })`,
    ]);
  }

  function statement(depth, loops) {
    const [type, test] = [anyOf(TYPES), `${expression('i32', 1)} % 3 == 0`];
    const block = (inner = loops) => `{ ${several(3, () => statement(depth - 1, inner))} }`;
    const simple = [
      () => `v_${type} = ${expression(type, 2)};`,
      () => `cells[v_u32 as usize % 8] = ${expression('f32', 1)};`,
      () => `cells[${below(7)}..][..2].copy_from_slice(&[${below(99) / 4}f32, 0.0]);`,
      () => `if ${test} { ${loops ? `${anyOf(['break', 'continue'])} 'l${below(loops)}` : 'return v_u64'}; }`,
    ];
    const nested = [
      () => `if ${test} ${block()} else ${block()}`,
      () => `'l${loops}: for turn in 0..v_u8 % 5 { v_u32 = v_u32.wrapping_add(turn.into()); ${block(loops + 1)} }`,
      () => `match v_u32 % 6 { ${several(5, (index) => `${index} => ${block()}`)} _ => {} }`,
    ];
    return anyOf(depth ? [...simple, ...nested] : simple)();
  }

  const functions = Array.from(
    { length: count },
    (_, index) => `
    #[allow(warnings)] #[inline(never)] fn generated_${index}(seed: u64, cells: &mut [f32; 8]) -> u64 {
      ${TYPES.map((type, place) => `let mut v_${type} = (seed >> ${4 * place}) as ${type};`).join('')}
      ${several(6, () => statement(3, 0))}
      ${TYPES.map((type) => `(v_${type} as u64)`).join(' ^ ')}
    }`,
  );
  const calls = functions.map((_, index) => `seed = seed.rotate_left(9) ^ generated_${index}(seed, &mut cells);`);
  return `${functions.join('')} fn generated(mut seed: u64) -> u64 { let mut cells = [1.5; 8]; ${calls.join('')} seed }`;
}
