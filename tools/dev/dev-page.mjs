// Makes what `make dev` serves: the game unpacked, or the reason that it did not build.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { escapeHtml, fillPage } from '../build/page.mjs';
import { ROOT } from '../lib/project.mjs';

/** @typedef {{html: string, script?: string, map?: string}} Site */

/** @param {Buffer} wasm */
function entry(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const modules = [...new Set(imports.map(({ module }) => JSON.stringify(module)))];
  return `
    import { timed } from 'platform/js/dev.js';
    import { run } from 'platform/js/loop.js';
    import * as glue from './game_bg.js';
    ${modules.map((module, index) => `import * as module${index} from ${module};`).join('\n')}
    const imports = { ${modules.map((module, index) => `${module}: module${index}`)} };
    const bytes = Uint8Array.from(atob('${wasm.toString('base64')}'), (byte) => byte.charCodeAt());
    WebAssembly.instantiate(bytes, imports).then(({ instance: { exports } }) => {
      glue.__wbg_set_wasm(exports);
      exports.__wbindgen_start?.();
      run(glue.start, timed('update', glue.update), timed('draw', glue.draw));
    });`;
}

/** The page is not minified, so its lines are those of index.html. @type {(folder: string) => Promise<Site>} */
export async function gameSite(folder) {
  const { stderr: warnings } = await promisify(execFile)('bash', ['tools/build/bind.sh', 'dev', folder], { cwd: ROOT });
  process.stderr.write(warnings);
  const { outputFiles } = await build({
    stdin: { contents: entry(readFileSync(join(folder, 'game_bg.wasm'))), resolveDir: resolve(folder) },
    bundle: true,
    write: false,
    outfile: join(ROOT, 'game.js'),
    sourcemap: 'linked',
    nodePaths: [join(ROOT, 'src'), join(ROOT, 'tools/node_modules')],
    define: { STORAGE_PREFIX: JSON.stringify(readFileSync(join(folder, 'storage-prefix'), 'utf8')) },
    logLevel: 'silent',
  });
  const [map, script] = outputFiles.map(({ text }) => text);
  return { html: `${fillPage(folder)}<script src=/game.js></script>`, script, map };
}

/** @type {(text: string) => Site} */
export const noticeSite = (text) => ({
  html: `<!doctype html><meta name=viewport content="width=device-width"><title>make dev</title>
    <link rel=icon href=data:,><body style="background:#222;color:#eee">
    <pre id=problem style="font:14px monospace;white-space:pre-wrap;overflow-wrap:anywhere">${escapeHtml(text)}</pre>`,
});

/** Turns the addresses in a browser's stack trace into files and lines. @type {(site: Site, stack: string) => string} */
export function locate({ map }, stack) {
  const places = map ? new SourceMap(JSON.parse(map)) : undefined;
  return stack.replace(/http:\/\/[^/\s]+\/(\S*?):(\d+):(\d+)/g, (_, file, line, column) => {
    const found = file === 'game.js' && places?.findEntry(line - 1, column - 1);
    return found && 'originalLine' in found
      ? `${found.originalSource}:${found.originalLine + 1}`
      : `index.html:${line}`;
  });
}
