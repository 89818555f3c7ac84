// What a game's updates do to the page besides saving: a replay must hush it, and a step back must undo it.
import { hooks } from '../../../src/platform/js/dev.js';

/** @import {Import, Reads} from './reads.js' */

const LOG_LINES_KEPT = 8;

/** Every way to begin a sound, whichever module or package makes it. `stop` throws for one that never began. */
const SOUND_METHODS = /** @type {[prototype: any, name: string][]} */ ([
  ...[OscillatorNode, AudioBufferSourceNode, ConstantSourceNode].flatMap(({ prototype }) => [
    [prototype, 'start'],
    [prototype, 'stop'],
  ]),
  [HTMLMediaElement.prototype, 'play'],
]);

export class Effects {
  /** The latest lines of `log!`. @type {string[]} */
  log = [];
  #isMuted = 0;
  /** @type {Import | undefined} */
  #setMuted;

  /** @param {Reads} reads */
  constructor(reads) {
    for (const [prototype, name] of SOUND_METHODS) {
      const real = prototype[name];
      prototype[name] = function (/** @type {unknown[]} */ ...args) {
        return reads.mode === 'replay' ? Promise.resolve() : real.apply(this, args);
      };
    }
    hooks.log = (line) => {
      this.log = [...this.log.slice(1 - LOG_LINES_KEPT), line];
      // Thousands of old lines would slow a replay, but what `new` says is often why a line was added.
      if (reads.mode !== 'replay' || reads.step === 0) console.log(line);
    };
  }

  /** @type {Reads['wrap']} */
  wrap(call, real) {
    if (call !== 'set_muted') return real;
    this.#setMuted = real;
    return (isMuted) => {
      this.#isMuted = isMuted;
      real(isMuted);
    };
  }

  /** @type {import('./checkpoints.js').Copier} */
  copy() {
    const [log, isMuted] = [this.log, this.#isMuted];
    return () => {
      [this.log, this.#isMuted] = [log, isMuted];
      this.#setMuted?.(isMuted);
    };
  }
}
