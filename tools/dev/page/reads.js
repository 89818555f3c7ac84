// Stands between a game's wasm and its imports, to record what `new` and `update` read, or to answer from a recording.
//
// Two kinds of call are recorded: those about a device, and any other that takes nothing and gives a number, such as
// `random_seed`. The rest draw, sound or calculate, but for storage, which storage.js looks after.

/** @import {Channel, Recording} from './recording.js' */
/** @typedef {(...args: number[]) => unknown} Import */

/** Once asked, these are recorded in every step, since the next build may ask at other times. */
const DEVICE = /^((key|pointer|pad|right_button)_(state|x|y|axis)|window_(width|height)|lost_focus|last_device)$/;
// The bits of a button's state, as in input.rs.
const [HELD, WAS_HELD, CANCELLED] = [1, 2, 4];
/** Enough to tell every `f32` from its neighbours. */
const F32_DIGITS = 9;

/** An import's name without what wasm-bindgen adds to it. @param {string} name */
export const callName = (name) => name.replace(/^__wbg_(\w+)_[0-9a-f]{16}$/, '$1');

export class Reads {
  step = 0;
  /** Outside `new` and `update` it is 'off', and calls go straight to the page. @type {'off' | 'live' | 'replay'} */
  mode = 'off';
  /** To be replaced by the game's, once it has one. */
  memory = new WebAssembly.Memory({ initial: 0 });
  /** How to ask the page about each device that this build has read. @type {Map<Channel, () => number>} */
  #devices = new Map();
  /** How often this step has made each other call. @type {Map<string, number>} */
  #asked = new Map();

  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
  }

  /**
   * Runs the game's code for one step.
   * @param {number} step
   * @param {'live' | 'replay'} mode
   * @param {() => void} work
   */
  during(step, mode, work) {
    [this.step, this.mode] = [step, mode];
    this.#asked.clear();
    try {
      if (mode === 'live') this.#recordDevices();
      work();
    } finally {
      this.mode = 'off';
    }
  }

  /** What the wasm is to import in place of `real`. @type {(call: string, real: Import) => Import} */
  wrap(call, real) {
    if (DEVICE.test(call)) return this.#wrapDevice(call, real);
    // wasm-bindgen passes some objects as places in a table, which would mean nothing to another build.
    return real.length === 0 && !/addToExternrefTable/.test(`${real}`) ? this.#wrapOther(call, real) : real;
  }

  #recordDevices() {
    for (const [question, channel] of this.recording.channels) {
      const ask = this.#devices.get(channel);
      if (ask) channel.record(this.step, ask());
      // Only an earlier build read this button, and it must not stay down for a later one.
      else if (question.includes('_state') && DEVICE.test(question.split(':')[0])) channel.record(this.step, 0);
    }
  }

  /** A device is named by nothing, a number, or a string's address and length. @type {Reads['wrap']} */
  #wrapDevice(call, real) {
    /** @type {Map<number, Channel>} */
    const known = new Map();
    return (first, length) => {
      if (this.mode === 'off') return real(first, length);
      const id = (first ?? 0) + (length ?? 0) * 2 ** 32;
      const channel = known.get(id) ?? this.#meetDevice(call, real, first, length);
      known.set(id, channel);
      if (channel.answer(this.step) === undefined) channel.record(this.step, this.#devices.get(channel)?.() ?? 0);
      return channel.answer(this.step);
    };
  }

  /** @type {(call: string, real: Import, first: number, length: number) => Channel} */
  #meetDevice(call, real, first, length) {
    const text = length === undefined ? undefined : new Uint8Array(this.memory.buffer, first, length);
    const channel = this.recording.channel(call, text ? new TextDecoder().decode(text) : first);
    const ask = () => {
      const now = Number(Math.fround(Number(real(first, length))).toPrecision(F32_DIGITS));
      return followOn(call, channel.answer(this.step - 1), now);
    };
    this.#devices.set(channel, ask);
    if (this.mode === 'live') channel.record(this.step, ask());
    return channel;
  }

  /** @type {Reads['wrap']} */
  #wrapOther(call, real) {
    return (...args) => {
      const result = real(...args);
      if (this.mode === 'off' || args.length > 0 || !['number', 'boolean'].includes(typeof result)) return result;
      const asked = this.#asked.get(call) ?? 0;
      this.#asked.set(call, asked + 1);
      const channel = this.recording.channel(call);
      if (this.mode === 'live' || channel.answer(this.step) === undefined) {
        channel.record(this.step, Number(result) + 0, asked); // Adding zero drops the sign of -0, as text would.
      }
      return channel.answer(this.step, asked);
    };
  }
}

/**
 * After a reload or a step back, the page's past is not the game's. This joins a device's state `now` to the one that
 * the game saw `before`, so that each press still has its release.
 * @type {(call: string, before: unknown, now: number) => number}
 */
function followOn(call, before, now) {
  if (typeof before !== 'number') return now;
  // A pointer that has not moved since the page opened is at 0.
  if (/^pointer_[xy]$/.test(call)) return now || before;
  if (!call.endsWith('_state')) return now;
  if (!(before & HELD)) return now & ~WAS_HELD;
  return now | WAS_HELD | (now & (HELD | WAS_HELD) ? 0 : CANCELLED);
}
