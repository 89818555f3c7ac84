// Compresses a game's script and wasm into a script that unpacks itself and runs. docs/build.md has the plan.
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { bundle, shrink } from './minify.mjs';
import { rebuildCode } from './packer/code.mjs';
import { encoder } from './packer/encoder.mjs';

/**
 * @typedef {import('./packer/symbols.mjs').Parts & import('./link.mjs').Linked} Payload
 * @typedef {import('./packer/symbols.mjs').Token} Token
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {(bit: number, chanceOfOne: number, from: Token['from']) => void} Visit
 * @typedef {object} Stages The unpacker's.
 * @property {string} first the one in the page
 * @property {string} second the one that is packed
 * @property {Function} runFirst runs the first with a fresh model, for whoever supplies its bits
 */

const PACKER = join(ROOT, 'tools/build/packer');
const UNPACK = "import './unpack.mjs'";
const SUPPLIED = ['nextBit', 'MASKS', 'LENGTH', 'SCRIPT_LENGTH', 'Function', 'PARAMETERS'];
const OUT_OF_STEP = 'the packer did not get back what it packed. This is a fault in bonk13: please report it.';

/**
 * The unpacker's own code can be cut further than a game's: it compares only numbers, and sets every
 * variable before it reads it. With `var` for `let`, terser also merges its declarations.
 * @type {(source: string, options?: import('esbuild').BuildOptions) => Promise<string>}
 */
async function shrinkStage(source, options) {
  const plain = (await bundle(source, PACKER, options)).replace(/\blet\b/g, 'var').replace(/([=!]=)=/g, '$1');
  return shrink(plain, {
    module: true,
    compress: { inline: 3, unsafe: true, unsafe_arrows: true, pure_getters: true },
  });
}

/** @type {(payload: Payload, settings: Settings) => Promise<Stages>} */
export async function stagesFor({ script, names, head, aliases, tail, starts, mustRunAtOnce }, settings) {
  // The game gets no variable of this stage, and no model.
  const [bytes, read] = names;
  const rebuild = `import { rebuildCode } from './code.mjs';
    ${bytes} = [
      ...rebuildCode(${read}, [${settings.code}], ${JSON.stringify(aliases)}, ${starts.length}, ${bytes}.splice(0, ${head.length})),
      ...${bytes},
    ];`;
  // The script that is run starts with the primer, which this closes and never calls.
  const second = `*/);(a=>{${starts.length ? await shrinkStage(rebuild) : ''}})();${read}=0;`;

  const model = Object.fromEntries(Object.entries(settings.model).map(([name, value]) => [name, `${value}`]));
  const runFirst = Function(...SUPPLIED, await bundle(UNPACK, PACKER, { define: model }));
  // The first stage is `E`, and so can read its own source. It holds lengths that count that source.
  const define = { ...model, FIRST_STAGE: 'E', PARAMETERS: `"${names}"` };
  const unpack = `a=>{${await shrinkStage(UNPACK, { define, inject: [join(PACKER, 'decoder.mjs')] })}}`;
  // Unpacking takes a moment, so it waits for the page to be painted.
  const blank = mustRunAtOnce ? `a=>(${unpack})(/*` : `a=>requestAnimationFrame(a=>setTimeout(${unpack})/*`;
  for (let length = 0; ; length++) {
    const scripts = length + second.length + script.length;
    const first = blank
      .replace('MASKS', `[${settings.bytes}]`)
      .replace('PRIMER_BITS', `${8 * length}`)
      .replace('SCRIPT_LENGTH', `${scripts}`)
      .replace('LENGTH', `${scripts + head.length + tail.length}`);
    if (first.length <= length) return { first: first.padEnd(length), second, runFirst };
  }
}

/**
 * Runs the model over everything, as unpacking will, and shows `visit` each bit that must be stored.
 * @type {(payload: Payload, stages: Stages, settings: Settings, visit: Visit) => void}
 */
function eachBit({ script, head, aliases, tokens, tail, starts }, { first, second, runFirst }, settings, visit) {
  const parts = { primer: first, unpacker: second, JavaScript: script, headers: head, data: tail };
  const bytes = Object.entries(parts).flatMap(([from, part]) =>
    [...Buffer.from(part)].map((value) => ({ value, size: 256, from })),
  );
  const queue = [...bytes, ...tokens].reverse();
  let [token, weight] = [queue[0], 1];
  /** @param {number} chanceOfOne */
  const nextBit = (chanceOfOne) => {
    if (weight === 1) token = /** @type {Token} */ (queue.pop());
    weight = (weight === 1 ? token.size : weight) / 2;
    const bit = token.value & weight ? 1 : 0;
    if (token.from !== 'primer') visit(bit, chanceOfOne, token.from);
    return bit;
  };
  /** @type {(bytes: number[], read: typeof import('./packer/model.mjs').read) => void} */
  const secondStage = (_, read) => rebuildCode(read, settings.code, aliases, starts.length, []);
  runFirst(nextBit, settings.bytes, bytes.length, 0, () => secondStage);
  if (queue.length > 0) throw new Error(OUT_OF_STEP);
}

/**
 * What each part, and each place in the wasm's code, weighs once compressed, in bytes.
 * @type {(payload: Payload, stages: Stages, settings: Settings) => Map<Token['from'], number>}
 */
export function costs(payload, stages, settings) {
  const bytes = new Map();
  eachBit(payload, stages, settings, (bit, chanceOfOne, from) => {
    bytes.set(from, (bytes.get(from) ?? 0) - Math.log2(bit ? chanceOfOne : 1 - chanceOfOne) / 8);
  });
  return bytes;
}

/**
 * The first stage ends by opening the comment that holds the text. `E` is a parameter, so that the page gets no global.
 * @type {(stages: Stages, text: string) => string}
 */
export const wrap = ({ first }, text) => `(E=>(E=${first}${text}*/))())()`;

/** @type {(payload: Payload, settings: Settings) => Promise<string>} */
export async function compress(payload, settings) {
  const [stages, { write, finish }] = [await stagesFor(payload, settings), encoder()];
  eachBit(payload, stages, settings, write);
  return wrap(stages, finish());
}

/**
 * Runs a page's script up to where the game would start, and holds what it has unpacked to what was packed.
 * @type {(packed: string, script: string, wasm: Uint8Array<ArrayBuffer>) => void}
 */
export function verify(packed, script, wasm) {
  let isRight = false;
  /** @type {(names: string, source: string) => (bytes: number[], read: unknown) => void} */
  const withoutGame = (names, source) => (bytes, read) => {
    Function(names, source);
    const unpacked = Function(names, `${source.slice(0, -script.length)}return ${names.split(',')[0]}`)(bytes, read);
    isRight = source.endsWith(script) && Buffer.from(unpacked).equals(wasm);
  };
  const now = (/** @type {Function} */ work) => work();
  Function('requestAnimationFrame', 'setTimeout', 'Function', packed)(now, now, withoutGame);
  if (!isRight || !WebAssembly.validate(wasm)) throw new Error(OUT_OF_STEP);
}
