// Makes what `make dev` serves: the game unpacked, or the reason that it did not build.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { escapeHtml, fillPage } from '../build/page.mjs';
import { explain, scriptOptions } from '../build/script.mjs';
import { ROOT } from '../lib/project.mjs';

/** @typedef {{html: string, script?: string, map?: string, modules?: string[]}} Site `modules` went into `script`. */

/** The calls in a stack trace that only carry a failure to the page. */
const PLUMBING = /tools\/dev\/|game_bg\.js|show_problem|rust_begin_unwind|core::panicking/;
/** A call in the wasm, as Chromium or Firefox writes it, with the function's name. */
const RUST_CALL = /^(?: *at )?(?:\w+\.wasm\.)?(.+?)(?:::h[0-9a-f]{16})?(?: \(wasm:|@).*wasm-function.*/;
const PAGE = join(ROOT, 'tools/dev/page');

/** @type {(game: string, wasm: Buffer) => string} */
function entry(game, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const names = new Set(imports.map(({ module }) => module).filter((module) => module !== 'watchdog'));
  const modules = [...names].map((module) => JSON.stringify(module));
  return `
    import { openGame } from ${JSON.stringify(join(PAGE, 'game.js'))};
    import * as glue from './game_bg.js';
    ${modules.map((module, index) => `import * as module${index} from ${module};`).join('\n')}
    const bytes = Uint8Array.from(atob('${wasm.toString('base64')}'), (byte) => byte.charCodeAt());
    openGame(${JSON.stringify(game)}, bytes, { ${modules.map((module, index) => `${module}: module${index}`)} }, glue);`;
}

/**
 * The page is not minified, so its lines are those of index.html.
 * @type {(game: string, folder: string) => Promise<Site>}
 */
export async function gameSite(game, folder) {
  const { stderr: warnings } = await promisify(execFile)('bash', ['tools/build/bind.sh', 'dev', folder], { cwd: ROOT });
  process.stderr.write(warnings);
  const { outputFiles, metafile } = await build({
    ...scriptOptions(folder),
    stdin: { contents: entry(game, readFileSync(join(folder, 'game_bg.wasm'))), resolveDir: resolve(folder) },
    absWorkingDir: ROOT,
    bundle: true,
    write: false,
    metafile: true,
    outfile: join(ROOT, 'game.js'),
    sourcemap: 'linked',
  }).catch(explain);
  const [map, script] = outputFiles.map(({ text }) => text);
  return {
    html: `${fillPage(folder)}<script src=/game.js></script>`,
    script,
    map,
    modules: Object.keys(metafile.inputs),
  };
}

/** The script that every page runs first. */
export async function clientScript() {
  const entryPoints = [join(PAGE, 'client.js')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, loader: { '.html': 'text' } });
  return outputFiles[0].text;
}

/** @type {(text: string) => Site} */
export const noticeSite = (text) => ({
  html: `<!doctype html><meta name=viewport content="width=device-width"><title>make dev</title>
    <link rel=icon href=data:,><body style="background:#222;color:#eee;padding-top:3em">
    <pre id=problem style="font:14px monospace;white-space:pre-wrap;overflow-wrap:anywhere">${escapeHtml(text)}</pre>`,
});

/**
 * Turns the addresses in a browser's stack trace into files and lines.
 * @type {(site: Site, stack: string) => string}
 */
export function locate({ map }, stack) {
  const places = map ? new SourceMap(JSON.parse(map)) : undefined;
  const located = stack.replace(/http:\/\/[^/\s]+\/(\S*?):(\d+):(\d+)/g, (_, file, line, column) => {
    const found = file === 'game.js' && places?.findEntry(line - 1, column - 1);
    return found && 'originalLine' in found
      ? `${found.originalSource}:${found.originalLine + 1}`
      : `index.html:${line}`;
  });
  const calls = located.split('\n').filter((call) => !PLUMBING.test(call));
  return calls.map((call) => call.replace(RUST_CALL, '    in $1')).join('\n');
}
