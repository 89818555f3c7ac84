// Shows a game the storage of its own moment: what was there when its recording began, what it has saved since, and
// what other tabs changed. Only live play writes through to the real storage, so a replay writes nothing.

/** @import {Reads} from './reads.js' */

const { getItem, setItem, removeItem } = Storage.prototype;

export class ShadowStorage {
  /** What the game has saved or removed, and when. @type {Map<string, {step: number, text: string | null}>} */
  #written = new Map();
  /** The real storage as this page last knew it. @type {Map<string, string | null>} */
  #known = new Map(Object.entries(localStorage));
  #reads;
  #prefix;

  /** Takes over `localStorage` during `new` and `update`. @param {Reads} reads @param {string} prefix the game's */
  constructor(reads, prefix) {
    this.#reads = reads;
    this.#prefix = prefix;
    const shadow = this;
    /** @param {Storage} storage */
    const isShadowed = (storage) => reads.mode !== 'off' && storage === localStorage;
    Storage.prototype.getItem = function (key) {
      return isShadowed(this) ? shadow.#read(`${key}`) : getItem.call(this, key);
    };
    Storage.prototype.setItem = function (key, text) {
      return isShadowed(this) ? shadow.#write(`${key}`, `${text}`) : setItem.call(this, key, text);
    };
    Storage.prototype.removeItem = function (key) {
      return isShadowed(this) ? shadow.#write(`${key}`, null) : removeItem.call(this, key);
    };
  }

  /** Starts a recording with all of the game's keys, since a later build may read more of them. */
  recordStart() {
    for (const [key, text] of this.#known) if (key.startsWith(this.#prefix)) this.#channel(key).record(0, text);
  }

  /** @type {import('./checkpoints.js').Copier} */
  copy() {
    const written = new Map(this.#written);
    return () => {
      this.#written = new Map(written);
    };
  }

  /** @param {string} key */
  #channel = (key) => this.#reads.recording.channel('stored', key);

  /** @param {string} key */
  #read(key) {
    const { step, mode } = this.#reads;
    const [channel, own] = [this.#channel(key), this.#written.get(key)];
    const isNewForeignKey = !key.startsWith(this.#prefix) && !own && !channel.changeAt(step);
    if (mode === 'live' || isNewForeignKey) {
      const real = getItem.call(localStorage, key);
      if (isNewForeignKey || real !== (this.#known.get(key) ?? null)) channel.change(step, real);
      this.#known.set(key, real);
    }
    const change = channel.changeAt(step);
    return own && own.step >= (change?.step ?? 0) ? own.text : /** @type {string} */ (change?.answers[0] ?? null);
  }

  /** @param {string} key @param {string | null} text */
  #write(key, text) {
    if (this.#reads.mode === 'live') {
      if (text === null) removeItem.call(localStorage, key);
      else setItem.call(localStorage, key, text);
      this.#known.set(key, text);
    }
    this.#written.set(key, { step: this.#reads.step, text });
  }
}
