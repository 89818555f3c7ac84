// Decides which step the game runs next, and whether live or from its recording.

/** @import {Checkpoints} from './checkpoints.js' */
/** @import {Recording} from './recording.js' */
/** @typedef {(step: number, mode: 'live' | 'replay') => void} RunStep */

/** Slow motion runs one update in so many. */
export const SLOWNESS = 4;
/** A replay lets the page paint and take input this often. */
const SLICE_MS = 100;

export class Timeline {
  /** The last step that ran to its end; -1 before `new` has. */
  step = -1;
  /** The player's place. A replay lasts for as long as `step` is short of it. */
  goal = 0;
  isPaused = false;
  isSlow = false;
  /** After a panic or an endless loop, this page runs none of the game again. */
  hasFailed = false;
  #ticksWaited = 0;
  #recording;
  #checkpoints;
  #runStep;
  /** Unlike a timer, a message is not slowed in a tab that the editor hides. */
  #alarm = new MessageChannel();

  /** @param {Recording} recording @param {Checkpoints} checkpoints @param {RunStep} runStep */
  constructor(recording, checkpoints, runStep) {
    this.#recording = recording;
    this.#checkpoints = checkpoints;
    this.#runStep = runStep;
    this.#alarm.port1.onmessage = () => this.replay();
  }

  get isReplaying() {
    return this.step < this.goal && !this.hasFailed;
  }

  /** Runs some of the game's code, unless some has failed. @param {() => void} work */
  attempt(work) {
    try {
      if (!this.hasFailed) work();
    } catch (error) {
      this.hasFailed = true;
      reportError(error);
    }
  }

  /** Runs the next step live, in place of any that were recorded after this one. */
  play() {
    this.goal = this.step + 1;
    if (this.step >= 0) this.#recording.cutAfter(this.step);
    this.#recording.steps = this.goal;
    this.#advance('live');
  }

  /** Replays toward the goal, and goes on by itself if that takes long. */
  replay() {
    const endMs = performance.now() + SLICE_MS;
    while (this.isReplaying && performance.now() < endMs) this.#advance('replay');
    if (this.isReplaying) this.#alarm.port2.postMessage(0);
  }

  /** For each update that the loop asks for. */
  tick() {
    if (this.isReplaying || this.isPaused || this.hasFailed) return;
    this.#ticksWaited = this.isSlow ? (this.#ticksWaited + 1) % SLOWNESS : 0;
    if (this.#ticksWaited === 0) this.play();
  }

  /** The loop's `lag`, as it is at the game's present speed. @param {number} lag */
  lag(lag) {
    return this.isPaused ? 0 : this.isSlow ? (SLOWNESS - 1 - this.#ticksWaited + lag) / SLOWNESS : lag;
  }

  /** Pauses, and goes on by some steps: those that were recorded, and then live ones. @param {number} steps */
  forward(steps) {
    this.isPaused = true;
    for (let left = steps; left > 0 && !this.isReplaying && !this.hasFailed; left--) {
      if (this.step === this.#recording.steps) this.play();
      else {
        this.goal++;
        this.#advance('replay');
      }
    }
  }

  /**
   * Pauses, and goes back by some steps. A game that has failed gets there once the page reloads.
   * @param {number} steps
   */
  back(steps) {
    const wasReplaying = this.isReplaying;
    this.isPaused = true;
    // A step that failed counts as one.
    this.goal = Math.max((this.hasFailed ? Math.min(this.step + 1, this.goal) : this.goal) - steps, 0);
    if (this.hasFailed) return;
    if (this.goal < this.step) this.step = this.#checkpoints.restore(this.goal);
    if (!wasReplaying) this.replay();
  }

  /** @param {'live' | 'replay'} mode */
  #advance(mode) {
    this.attempt(() => {
      this.#runStep(this.step + 1, mode);
      this.#checkpoints.offer(++this.step, this.goal);
    });
  }
}
