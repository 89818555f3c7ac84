// `make`, as a newcomer meets it.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { buildGame, run, succeeds, temporaryFolder } from '../../../tests/browser/helpers/build.mjs';
import { unzip } from '../../../tools/check/unzip.mjs';
import { listGames, readText } from '../../../tools/lib/project.mjs';
import { fails, Scratch } from '../scratch.mjs';

const starter = await buildGame('starter');
const QUICK = 'PACK=plain';
const zipOf = (scratch, game) => readFileSync(scratch.path(`dist/${game}.zip`));

function scratchWithDot() {
  const scratch = new Scratch();
  scratch.addGame('dot', readText('template/tests/fixtures/shape.rs'));
  return scratch;
}

/** A PATH with every program of the real one but those named. */
function pathWithout(unwanted) {
  const folder = temporaryFolder();
  const linked = new Set();
  for (const from of process.env.PATH.split(delimiter)) {
    try {
      for (const name of readdirSync(from).filter((name) => !unwanted.test(name) && !linked.has(name))) {
        symlinkSync(join(from, name), join(folder, name));
        linked.add(name);
      }
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
  }
  return folder;
}

test('plain make ships pinball', () => assert.equal(listGames()[0], 'pinball'));

test('make ships the first game as one deflated page, up to the limit and not a byte more', async () => {
  const scratch = scratchWithDot();
  const output = succeeds(scratch.make());
  assert.doesNotMatch(output, /spare/, 'Deflate alone is the smallest for so small a game');
  const zip = zipOf(scratch, 'dot');
  const [used, left] = [zip.length, 13312 - zip.length].map((count) => count.toLocaleString('en-US'));
  assert.ok(output.includes(`dot: ${used} of 13,312 bytes, ${left} left.\ndist/dot.zip is ${used} bytes`), output);
  assert.match(output, /open dist\/dot\/index\.html/);

  const page = readFileSync(scratch.path('dist/dot/index.html'));
  assert.deepEqual(await unzip(scratch.path('dist/dot.zip')), new Map([['index.html', page]]));
  assert.deepEqual(inflateRawSync(zip.subarray(30 + 'index.html'.length)), page);

  assert.match(succeeds(scratch.make(`LIMIT=${zip.length}`, QUICK)), / 0 left/);
  fails(scratch.make(`LIMIT=${zip.length - 1}`), / 1 over/);
  assert.deepEqual(zipOf(scratch, 'dot'), zip);
});

test('a compile error, a broken page or a missing tool is named, and leaves no old zip', () => {
  const failsCleanly = (scratch, message, env) => {
    for (const file of ['dist/dot.zip', 'dist/dot/index.html']) scratch.write(file, 'old');
    fails(scratch.run('make', [], env), message);
    assert.ok(!scratch.has('dist/dot.zip') && !scratch.has('dist/dot/index.html'));
  };
  const scratch = scratchWithDot();
  failsCleanly(scratch, /cargo is missing.*rustup\.rs/, { PATH: pathWithout(/^cargo$/) });
  failsCleanly(scratch, /cc is missing.*C linker/, { PATH: pathWithout(/^cc$/) });
  failsCleanly(scratch, /node is missing.*nodejs\.org/, { PATH: pathWithout(/^node$/) });
  scratch.write('index.html', '<p>');
  failsCleanly(scratch, /index\.html has no <canvas>/);
  scratch.edit('src/games/dot.rs', 'canvas.circle', 'canvas.cricle');
  // Nor may a game run itself, which would free what it has borrowed.
  scratch.edit('src/games/dot.rs', /$/, 'fn again() { crate::exports::update(); crate::update(); }');
  failsCleanly(scratch, /^(?=.*`exports`)(?=.*function `update`).*cricle.*src.games.dot\.rs.*dot does not compile/s);
});

test('JavaScript that cannot ship as it is fails the build, with its file and line', () => {
  const scratch = scratchWithDot();
  scratch.write('src/games/mine.js', 'export const first = () => {};\nconsole.log(import.meta.url);');
  const imports = `use wasm_bindgen::prelude::wasm_bindgen;
    #[wasm_bindgen(module = "/src/games/mine.js")] extern "C" { fn first(); }
    #[wasm_bindgen(inline_js = "export const second = () => {};
      await fetch('data:,');")] extern "C" { fn second(); }\n`;
  scratch.edit('src/games/dot.rs', /^\/\/!.*\n/, imports);
  scratch.edit('src/games/dot.rs', 'canvas.circle', 'first(); second(); $&');
  const result = scratch.make(QUICK);
  fails(result, /src\/games\/mine\.js:2: .*no import\.meta/);
  fails(result, /src\/games\/dot\.rs:4: .*cannot await at its top level/);
  assert.ok(!scratch.has('dist/dot.zip'));
});

test("Cargo's own target folder, `cargo add js-sys` and a tab in ship! all build; another compiler is named", () => {
  const scratch = scratchWithDot();
  scratch.edit('.cargo/config.toml', /^/, `[build]\ntarget-dir = ${JSON.stringify(scratch.env.CARGO_TARGET_DIR)}\n`);
  scratch.edit('src/lib.rs', /\s*"dot" =>/, ' /* "starter" => */\n\t"dot"\n=>');
  succeeds(scratch.run('cargo', ['add', 'js-sys', '--offline']));
  // With the compiler named outright, rustup does not go by the file.
  const sysroot = succeeds(run('rustc', ['--print', 'sysroot'])).trim();
  const env = { CARGO_TARGET_DIR: undefined, PATH: join(sysroot, 'bin') + delimiter + process.env.PATH };
  scratch.edit('rust-toolchain.toml', /channel = .*/, 'channel = "1.9"');
  const output = succeeds(scratch.run('make', [QUICK], env));
  assert.match(output, /note: this is Rust [\d.]+\S*, not the 1\.9 that/);
  assert.ok(scratch.has('dist/dot.zip') && !scratch.has('target'));
});

test('a crate that does not suit a game is refused with the remedy', () => {
  const scratch = scratchWithDot();
  scratch.edit('Cargo.toml', '[dependencies]\n', '$&mine = { path = "mine" }\n');
  scratch.write('mine/src/lib.rs', '');
  const needing = (version) =>
    scratch.write('mine/Cargo.toml', `[package]\nname = "mine"\n[dependencies]\nwasm-bindgen = "${version}"\n`);
  // Only the explanation is under test, so nothing need be compiled for it.
  const env = { CARGO_BUILD_JOBS: '0' };
  needing('0.2');
  fails(scratch.run('make', [], env), /brings in std.*--no-default-features/);
  needing('=0.2.129');
  fails(scratch.run('make', [], env), /needs another wasm-bindgen.*cargo add NAME@=VERSION/);
});

test('a renamed package, and a file that is moved back, both ship what the source says now', () => {
  const [scratch, game] = [scratchWithDot(), 'src/games/dot.rs'];
  const titleAfter = (...command) => {
    // Not `scratch.run`, which touches the source.
    succeeds(run('bash', ['-c', ...command], { cwd: scratch.folder, env: scratch.env }));
    return readFileSync(join(scratch.env.CARGO_TARGET_DIR, 'games/dot/title'), 'utf8');
  };
  for (const build of [`make ${QUICK}`, 'bash tools/build/bind.sh dev "$CARGO_TARGET_DIR/games/dot"']) {
    assert.equal(titleAfter(`cp ${game} kept && sed 's/"Dot"/"Edited"/' kept >${game} && ${build}`), 'Edited');
    assert.equal(titleAfter(`mv kept ${game} && ${build}`), 'Dot');
  }
  scratch.edit('Cargo.toml', /(\[package\]\nname = )"\w+"/, '$1"my-entry"');
  scratch.edit(game, '"Dot"', '"Renamed"');
  assert.equal(titleAfter(`make ${QUICK}`), 'Renamed');
  assert.match(scratch.read('dist/dot/index.html'), /<title>Renamed</);
});

test('rustup downloads Rust in the open, and never inside a silenced call', () => {
  const [scratch, folder] = [new Scratch(), temporaryFolder()];
  const fakes = {
    rustc: '[ "$RUSTUP_AUTO_INSTALL" = 0 ] || touch silent; exit 1',
    rustup: 'echo "downloading component" >&2; exit 1',
  };
  for (const [name, script] of Object.entries(fakes))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  fails(
    scratch.run('make', [], { PATH: folder + delimiter + process.env.PATH }),
    /Installing the Rust.*downloading.*could not install/s,
  );
  assert.ok(!scratch.has('silent'));
});

test('a bad setting is refused as the text it is', () => {
  const scratch = new Scratch();
  fails(scratch.make('GAME=nope'), /no game called 'nope'.*lists:.*starter/);
  fails(scratch.make('LIMIT=13k'), /LIMIT must be a whole number.*'13k'/);
  fails(scratch.make('PACK=tiny'), /PACK must be.*smallest.*'tiny'/);
  const odd = `$(shell touch ran) $(touch ran) \`touch ran\` "'; touch ran #`;
  const uses = { GAME: 'build', LIMIT: 'build', PACK: 'build', NAME: 'new', ZIP: 'check' };
  for (const [setting, verb] of Object.entries(uses)) {
    const { status, output } = scratch.make(verb, `${setting}=${odd}`);
    assert.ok(status !== 0 && output.includes(odd), output);
  }
  assert.ok(!scratch.has('ran') && !scratch.has('dist'));
});

test('an autocrlf clone in a folder with spaces builds the same bytes', () => {
  const origin = new Scratch();
  const git = (...args) => succeeds(origin.run('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args]));
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message=all');
  const folder = join(temporaryFolder(), 'my jam é');
  git('clone', '--config', 'core.autocrlf=true', '.', folder);
  const clone = new Scratch(folder);
  succeeds(clone.run('make', ['GAME=starter', QUICK], { RUSTFLAGS: '-C opt-level=1' }));
  assert.ok(zipOf(clone, 'starter').equals(readFileSync(starter.zip)));
  assert.equal(succeeds(clone.run('git', ['status', '--short'])), '');
});

test("cargo package's output builds the same bytes", () => {
  const origin = new Scratch();
  const crates = join(origin.env.CARGO_TARGET_DIR, 'package');
  rmSync(crates, { recursive: true, force: true });
  succeeds(origin.run('cargo', ['package', '--no-verify']));
  const folder = join(temporaryFolder(), 'unpacked');
  mkdirSync(folder);
  const crate = readdirSync(crates).find((name) => name.endsWith('.crate'));
  succeeds(run('tar', ['-xzf', crate, '-C', folder, '--strip-components=1'], { cwd: crates }));
  const unpacked = new Scratch(folder);
  succeeds(unpacked.make('GAME=starter', QUICK));
  assert.ok(zipOf(unpacked, 'starter').equals(readFileSync(starter.zip)));
});

test('make help lists every verb', () => {
  const listed = [...succeeds(run('make', ['help'])).matchAll(/^ {2}make (\S+)/gm)].map(([, verb]) => verb);
  const verbs = [...(readText('Makefile') + readText('template/verbs.mk')).matchAll(/^([a-z-]+):/gm)].map(
    ([, verb]) => verb,
  );
  assert.deepEqual(new Set([...listed, 'zip', 'current-zip', 'ci-template']), new Set(verbs));
});

test('an absent browser is named, and with none the line to run is given', () => {
  const find = (unwanted, env) => {
    const script = "import('./tools/check/browser.mjs').then((tool) => console.log(tool.requireBrowsers()))";
    // Without the places where macOS and Windows keep them, only PATH and the settings are left.
    const scratch = new Scratch();
    scratch.edit('tools/check/browser.mjs', /^.*('\/Applications'|env\.PROGRAMFILES).*\n/gm, '');
    return scratch.run('node', ['--eval', script], { PATH: pathWithout(unwanted), CHROMIUM: '', FIREFOX: '', ...env });
  };
  const all = /chrom|edge|firefox|apt-get/;
  fails(find(all), /no browser was found\. Run `.*install/);
  assert.match(succeeds(find(all, { CHROMIUM: process.execPath })), /Chromium.*Firefox is absent/s);
  fails(find(all, { FIREFOX: 'no such file' }), /FIREFOX is 'no such file'/);
});
