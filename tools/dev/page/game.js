// Runs a game in `make dev`: on the loop that it ships with, but recorded, and with time in the panel's hands.
import { run, shiftStep } from '../../../src/platform/js/loop.js';
import { canvas } from '../../../src/platform/js/screen.js';
import { wrapForCamera } from './camera.js';
import { Checkpoints, copyWasm } from './checkpoints.js';
import { offerControls, showState } from './controls.js';
import { Effects } from './effects.js';
import { keepPlace, placeKey, takePlace } from './place.js';
import { callName, Reads } from './reads.js';
import { Recording } from './recording.js';
import { ShadowStorage } from './storage.js';
import { Timeline } from './timeline.js';
import * as watchdog from './watchdog.js';

/**
 * @param {string} game its name
 * @param {Uint8Array<ArrayBuffer>} bytes its wasm
 * @param {Record<string, Record<string, any>>} modules those that the wasm imports from, but for the watchdog
 * @param {Record<string, Function>} glue wasm-bindgen's
 */
export async function openGame(game, bytes, modules, glue) {
  const kept = takePlace(game);
  const recording = kept?.recording ?? new Recording(game);
  const reads = new Reads(recording);
  const [storage, effects] = [new ShadowStorage(reads, STORAGE_PREFIX), new Effects(reads)];
  const checkpoints = new Checkpoints([() => copyWasm(exports), () => storage.copy(), () => effects.copy()]);
  const timeline = new Timeline(recording, checkpoints, (step, mode) => {
    if (step === 0) return reads.during(step, mode, () => watchdog.watched('new', glue.start));
    reads.during(step, mode, () => watchdog.watched('update', glue.update));
    shiftStep(1);
  });
  Object.assign(timeline, kept?.place);
  // Until `new` has had its turn, a new recording lacks its start.
  const keep = () => (kept || timeline.step >= 0 || timeline.hasFailed) && keepPlace(recording, timeline);
  addEventListener('pagehide', keep);

  const module = await WebAssembly.compile(bytes);
  /** @type {Record<string, Record<string, any>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const [call, real] = [callName(name), from === 'watchdog' ? watchdog.check : modules[from][name]];
    imports[from] ??= {};
    imports[from][name] =
      typeof real === 'function' ? reads.wrap(call, effects.wrap(call, wrapForCamera(call, real))) : real;
  }
  /** @type {{exports: Record<string, any>}} */
  const { exports } = await WebAssembly.instantiate(module, imports);
  reads.memory = exports.memory;
  glue.__wbg_set_wasm(exports);
  exports.__wbindgen_start?.();
  offerControls(timeline, recording, () => {
    removeEventListener('pagehide', keep);
    sessionStorage.removeItem(placeKey(game));
  });
  if (kept?.wasCut) makeDev.panel.show('note', 'The play was too long to keep whole, so this is an earlier moment.');

  const start = () => {
    // This ends the page's loading bar, which would otherwise outlast a replay that fails.
    canvas.width = 1;
    if (kept) return timeline.replay();
    storage.recordStart();
    timeline.play();
  };
  const update = () => {
    timeline.tick();
    // Buttons and tunes go by the loop's count, which must therefore be of the updates that really ran.
    shiftStep(-1);
  };
  /** @type {Parameters<typeof run>[2]} */
  const frame = (context, lag) => {
    const draw = () => glue.draw(context, timeline.lag(lag));
    if (!timeline.isReplaying) timeline.attempt(() => watchdog.watched('draw', draw));
    showState(timeline, effects.log);
  };
  run(start, update, frame, (error) => {
    throw error;
  });
}
