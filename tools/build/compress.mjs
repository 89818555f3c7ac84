// Compresses a game's script and wasm into a script that unpacks itself and runs. docs/bytes.md has the plan.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project.mjs';
import { bundle, link, shrink } from './link.mjs';
import { rebuildCode } from './packer/code.mjs';
import { encoder } from './packer/encoder.mjs';
import { takeApart } from './packer/symbols.mjs';

/**
 * @typedef {import('./packer/symbols.mjs').Parts & {script: string}} Payload
 * @typedef {import('./packer/symbols.mjs').Token} Token
 * @typedef {import('./settings.mjs').Settings} Settings
 * @typedef {(bit: number, chanceOfOne: number, from: Token['from']) => void} Visit
 * @typedef {{first: string, second: string}} Stages The unpacker's: one in the page, and one packed.
 */

const PACKER = join(ROOT, 'tools/build/packer');
const UNPACK = "import './unpack.mjs'";
const SUPPLIED = ['nextBit', 'MASKS', 'LENGTH', 'SCRIPT_LENGTH', 'Function'];
/** The first stage, with a fresh model at each call, for whoever supplies its bits. */
const runFirstStage = Function(...SUPPLIED, await bundle(UNPACK, PACKER));
const OUT_OF_STEP = 'the packer did not get back what it packed. This is a fault in bonk13: please report it.';

/** @type {(folder: string) => Promise<Payload>} `folder` holds `game.wasm`, and what `link` needs. */
export async function readPayload(folder) {
  const wasm = readFileSync(join(folder, 'game.wasm'));
  const order = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  return { ...takeApart(wasm), script: await link(folder, order) };
}

/**
 * The unpacker's own code can be cut further than a game's: it compares only numbers, and sets every
 * variable before it reads it. With `var` for `let`, terser also merges its declarations.
 * @type {(source: string, options?: import('esbuild').BuildOptions) => Promise<string>}
 */
async function shrinkStage(source, options) {
  const plain = (await bundle(source, PACKER, options)).replace(/\blet\b/g, 'var').replace(/([=!]=)=/g, '$1');
  return shrink(plain, 3);
}

/** @type {(payload: Payload, settings: Settings) => Promise<Stages>} */
export async function stagesFor({ script, head, tail, starts }, settings) {
  // `B` holds the wasm's bytes, and `D` reads symbols. The game gets no variable of this stage, and no model.
  const rebuild = `import { rebuildCode } from './code.mjs';
    B = [...rebuildCode(D, [${settings.code}], ${starts.length}, B.splice(0, ${head.length})), ...B];`;
  // The script that is run starts with the primer, which this closes and never calls.
  const second = `*/);(a=>{${starts.length ? await shrinkStage(rebuild) : ''}})();D=0;`;

  // The first stage is `E`, and so can read its own source. It holds lengths that count that source.
  const supplied = { define: { FIRST_STAGE: 'E' }, inject: [join(PACKER, 'decoder.mjs')] };
  // Unpacking takes a moment, so it waits for the page to be painted.
  const blank = `a=>requestAnimationFrame(a=>setTimeout(a=>{${await shrinkStage(UNPACK, supplied)}})/*`;
  for (let length = 0; ; length++) {
    const scripts = length + second.length + script.length;
    const first = blank
      .replace('MASKS', `[${settings.bytes}]`)
      .replace('PRIMER_BITS', `${8 * length}`)
      .replace('SCRIPT_LENGTH', `${scripts}`)
      .replace('LENGTH', `${scripts + head.length + tail.length}`);
    if (first.length <= length) return { first: first.padEnd(length), second };
  }
}

/**
 * Runs the model over everything, as unpacking will, and shows `visit` each bit that must be stored.
 * @type {(payload: Payload, stages: Stages, settings: Settings, visit: Visit) => void}
 */
function eachBit({ script, head, tokens, tail, starts }, { first, second }, settings, visit) {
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
  const secondStage = (_, read) => rebuildCode(read, settings.code, starts.length, []);
  runFirstStage(nextBit, settings.bytes, bytes.length, 0, () => secondStage);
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

/** The first stage ends by opening the comment that holds the text. @type {(stages: Stages, text: string) => string} */
export const wrap = ({ first }, text) => `(E=${first}${text}*/))()`;

/** @type {(payload: Payload, settings: Settings) => Promise<string>} */
export async function compress(payload, settings) {
  const [stages, { write, finish }] = [await stagesFor(payload, settings), encoder()];
  eachBit(payload, stages, settings, write);
  const script = wrap(stages, finish());
  verify(script, payload);
  return script;
}

/** Runs the page's script up to where the game would start. @type {(script: string, payload: Payload) => void} */
function verify(script, payload) {
  let isRight = false;
  /** @type {(names: string, source: string) => (bytes: number[], read: unknown) => void} */
  const withoutGame = (names, source) => (bytes, read) => {
    const wasm = Function(names, `${source.slice(0, -payload.script.length)}return B`)(bytes, read);
    isRight = source.endsWith(payload.script) && Buffer.from(wasm).equals(payload.rebuilt);
  };
  const now = (/** @type {Function} */ work) => work();
  Function('requestAnimationFrame', 'setTimeout', 'Function', 'E', script)(now, now, withoutGame);
  if (!isRight || !WebAssembly.validate(payload.rebuilt)) throw new Error(OUT_OF_STEP);
}
