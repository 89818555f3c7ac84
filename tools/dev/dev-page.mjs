// Makes the page that `make dev` serves: the game unpacked, or the reason that it did not build.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { escapeHtml, makePage } from '../build/page.mjs';
import { ROOT } from '../lib/project.mjs';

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

/** @param {string} folder where to work */
async function gamePage(folder) {
  const { stderr: warnings } = await promisify(execFile)('bash', ['tools/build/bind.sh', 'dev', folder], { cwd: ROOT });
  process.stderr.write(warnings);
  const { outputFiles } = await build({
    stdin: { contents: entry(readFileSync(join(folder, 'game_bg.wasm'))), resolveDir: resolve(folder) },
    bundle: true,
    write: false,
    nodePaths: [join(ROOT, 'src')],
    define: { STORAGE_PREFIX: JSON.stringify(readFileSync(join(folder, 'storage-prefix'), 'utf8')) },
    logLevel: 'silent',
  });
  return makePage(folder, outputFiles[0].text);
}

/** @param {string} text */
export const noticePage = (text) => `<!doctype html><title>make dev</title><link rel=icon href=data:,>
  <body style="background:#222;color:#eee"><pre id=problem style=white-space:pre-wrap>${escapeHtml(text)}</pre>`;

/** @type {(folder: string) => Promise<{html: string, problem?: string}>} */
export async function devPage(folder) {
  try {
    return { html: await gamePage(folder) };
  } catch (error) {
    const { stderr, message } = /** @type {Error & {stderr?: string}} */ (error);
    return { html: noticePage(stderr || message), problem: stderr || message };
  }
}
