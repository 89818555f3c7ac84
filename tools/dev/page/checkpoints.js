// Copies of a running game, so that a step back replays seconds and not the whole play.

const STEPS_APART = 120;
/** So many are kept at that spacing, as many again at twice the spacing, and so on. */
const KEPT_PER_SPACING = 3;

/** @typedef {() => () => void} Copier Copies some state, and returns what puts it back. */

/**
 * Whether a copy of a step is worth its memory to a player who is at `place`.
 * @type {(step: number, place: number) => boolean}
 */
function isWanted(step, place) {
  const count = step / STEPS_APART;
  const widestSpacing = (count & -count) * STEPS_APART;
  return step === 0 || place - step < 2 * KEPT_PER_SPACING * widestSpacing;
}

export class Checkpoints {
  /** In order. @type {{step: number, restorers: (() => void)[]}[]} */
  #kept = [];
  #copiers;

  /** @param {Copier[]} copiers */
  constructor(copiers) {
    this.#copiers = copiers;
  }

  /**
   * Takes one now and then.
   * @param {number} now the step that has just run
   * @param {number} goal of a replay, or else `now`
   */
  offer(now, goal) {
    if (now % STEPS_APART > 0 || !isWanted(now, goal)) return;
    this.#kept = this.#kept.filter(({ step }) => isWanted(step, goal));
    this.#kept.push({ step: now, restorers: this.#copiers.map((copy) => copy()) });
  }

  /** Goes back to the latest that is not after `goal`, and returns its step. @param {number} goal */
  restore(goal) {
    this.#kept = this.#kept.filter(({ step }) => step <= goal);
    const { step, restorers } = this.#kept[this.#kept.length - 1];
    for (const restore of restorers) restore();
    return step;
  }
}

/**
 * Copies the wasm's memory, but for its stack, which between calls holds nothing; and the objects that it holds.
 * @type {(exports: Record<string, any>) => ReturnType<Copier>}
 */
export function copyWasm({ memory, stack_pointer: stackTop, stack_bytes: stackBytes, __wbindgen_externrefs: table }) {
  const bytes = new Uint8Array(memory.buffer);
  const [below, above] = [bytes.slice(0, Math.max(stackTop.value - stackBytes.value, 0)), bytes.slice(stackTop.value)];
  const objects = Array.from({ length: table?.length ?? 0 }, (_, index) => table.get(index));
  return () => {
    // Memory that has grown since stays grown, and the heap will not use it again.
    new Uint8Array(memory.buffer).set(below);
    new Uint8Array(memory.buffer).set(above, stackTop.value);
    for (const [index, object] of objects.entries()) table.set(index, object);
  };
}
