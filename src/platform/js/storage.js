// Numbers, text and bytes in localStorage. Even looking at it throws in a sandboxed frame or with cookies blocked.
// storage.rs describes the formats.

/** Each kind starts its checksum from its own number, so that neither passes for the other. */
const TEXT = 1;
const BYTES = 2;
/** A prime. */
const CHECKSUM_MODULUS = 999999937;

/** NaN stands for nothing stored. @param {string} key */
export const load = (key) => {
  try {
    return +(localStorage.getItem(STORAGE_PREFIX + key)?.trim() || NaN);
  } catch {
    return NaN;
  }
};

/** @type {(key: string, value: number | string) => void} */
export const save = (key, value) => {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, `${value}`);
  } catch {
    // Blocked or full: play on without it.
  }
};

/** @type {(body: string, kind: number) => string} */
const seal = (body, kind) =>
  `${body.split('').reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) % CHECKSUM_MODULUS, kind)}:${body}`;

/** What was loaded last, for the game to read a byte at a time. @type {ArrayLike<number>} */
let loaded;
/** @type {number[]} */
const unsaved = [];

/**
 * Gives the number of bytes, or -1.
 * @type {(key: string, kind: number, toBytes: (body: string) => typeof loaded) => number}
 */
const unseal = (key, kind, toBytes) => {
  try {
    const stored = `${localStorage.getItem(STORAGE_PREFIX + key)}`;
    const body = stored.slice(stored.indexOf(':') + 1);
    loaded = toBytes(body);
    return stored === seal(body, kind) ? loaded.length : -1;
  } catch {
    return -1;
  }
};

/** @param {string} key */
export const load_text = (key) => unseal(key, TEXT, (body) => new TextEncoder().encode(body));
/** @param {string} key */
export const load_bytes = (key) => unseal(key, BYTES, (body) => new Uint8Array(JSON.parse(`[${body}]`)));
/** @param {number} index */
export const loaded_byte = (index) => loaded[index];

/** @type {(key: string, text: string) => void} */
export const save_text = (key, text) => save(key, seal(text, TEXT));
/** @param {number} byte */
export const append_byte = (byte) => unsaved.push(byte);
/** @param {string} key */
export const save_bytes = (key) => save(key, seal(`${unsaved.splice(0)}`, BYTES));
