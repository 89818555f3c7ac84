// Numbers in localStorage. Even looking at it throws in a sandboxed frame or with cookies blocked.

/** NaN stands for nothing stored. @param {string} key */
export const load = (key) => {
  try {
    return +(localStorage.getItem(STORAGE_PREFIX + key)?.trim() || NaN);
  } catch {
    return NaN;
  }
};

/** @type {(key: string, value: number) => void} */
export const save = (key, value) => {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, `${value}`);
  } catch {
    // Blocked or full: play on without it.
  }
};
