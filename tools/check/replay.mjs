// Replays a play that `make dev` saved into a game's own zip, as the first step of PLAY.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { callName } from '../dev/page/reads.js';
import { Recording, STEPS_PER_SECOND } from '../dev/page/recording.js';
import { ROOT } from '../lib/project.mjs';

/** @import {Step} from './play.mjs' */

/** @param {string} path */
function readPlayFile(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Error(`PLAY names ${path}, which cannot be read (${code}). \`make dev\` saves plays in tests/plays/.`);
  }
}

/** A zip's wasm has no names, so they come from the folder of its build. @param {string} work */
function namesIn(work) {
  /** @type {{imports: [module: string, name: string, short: string][], exports: [name: string, short: string][]}} */
  const { imports, exports } = JSON.parse(readFileSync(join(work, 'names.json'), 'utf8'));
  const names = new Map(imports.map(([, name, short]) => [short, callName(name)]));
  const wasm = new WebAssembly.Module(readFileSync(join(work, 'game.wasm')));
  return { calls: WebAssembly.Module.imports(wasm).map(({ name }) => names.get(name)), ...Object.fromEntries(exports) };
}

/**
 * The step ends with the game held at the play's last moment.
 * @type {(path: string, work?: string) => Promise<Step>}
 */
export async function replayStep(path, work) {
  if (!work) throw new Error(`PLAY names ${path}, but a play can only be replayed into your own game. Leave out ZIP.`);
  const text = readPlayFile(path);
  const { game, steps } = Recording.fromText(text, path);
  if (game !== basename(work)) {
    throw new Error(`${path} is a play of ${game}. Add GAME=${game}, or if you renamed that, mend its first line.`);
  }
  const facts = [text, namesIn(work), readFileSync(join(work, 'storage-prefix'), 'utf8')];
  const contents = `import { replayInto } from './replay-page.js'; replayInto(...${JSON.stringify(facts)});`;
  const stdin = { contents, resolveDir: join(ROOT, 'tools/check') };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  /** @type {Step} */
  const step = async (page) => {
    await page.evaluateOnNewDocument(outputFiles[0].text);
    await page.reload({ timeout: 0 });
    await page.waitForFunction(() => Reflect.get(window, 'replay')?.hasEnded, { polling: 20, timeout: 0 });
  };
  return Object.assign(step, { seconds: steps / STEPS_PER_SECOND });
}

/** Lets the game go on from there. @type {Step} */
export const carryOn = (page) => page.evaluate(() => Reflect.set(Reflect.get(window, 'replay'), 'isHeld', false));
