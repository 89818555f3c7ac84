// Builds the smallest release in the background, to tell the page how much room is left.
import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { grouped } from '../lib/cli.mjs';
import { ROOT } from '../lib/project.mjs';

/** @typedef {{left?: number, change?: number, isStale?: boolean, hasFailed?: boolean}} Weight `change` is in `left`. */

export class Scales {
  /** @type {Weight} */
  weight = {};
  /** The game whose present source is yet to be weighed. @type {string | undefined} */
  #due;
  #game = '';
  #saves = 0;
  #isBusy = false;

  /**
   * @param {string} folder for its work alone, so that a `make` of the user's can run beside it
   * @param {number} limit
   */
  constructor(folder, limit) {
    this.folder = folder;
    this.limit = limit;
  }

  /** The source has changed, so no figure holds, not even one that is on its way. */
  outdate() {
    this.#saves++;
    this.#due = undefined;
    this.weight = { left: this.weight.left, isStale: true };
  }

  /** @param {string} game */
  async weigh(game) {
    if (game !== this.#game) this.weight = { isStale: true };
    this.#game = this.#due = game;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#due) {
      const [due, saves] = [this.#due, this.#saves];
      this.#due = undefined;
      const outcome = await this.#zipBytes(due).catch(({ stderr, message }) => `${stderr || message}`);
      if (saves === this.#saves) this.#report(outcome);
    }
    this.#isBusy = false;
  }

  /** @param {number | string} outcome the zip's bytes, or why there is none */
  #report(outcome) {
    const before = this.weight.left;
    if (typeof outcome === 'string') {
      this.weight = { left: before, hasFailed: true };
      return console.log(`The release of ${this.#game} fails:\n${outcome}`);
    }
    const left = this.limit - outcome;
    this.weight = { left, change: before === undefined ? undefined : left - before };
    console.log(`Its smallest zip is ${grouped(outcome)} of ${grouped(this.limit)} bytes.`);
  }

  /** @param {string} game */
  async #zipBytes(game) {
    const out = join(this.folder, 'out');
    const env = {
      ...process.env,
      GAME: game,
      PACK: 'smallest',
      BONK13_WORK: join(this.folder, 'games', game),
      OUT: out,
    };
    const building = promisify(execFile)('bash', ['build.sh', '--any-size'], { cwd: ROOT, env });
    // All that it starts inherits this, and so gives way to the next dev build.
    if (building.child.pid) setPriority(building.child.pid, constants.priority.PRIORITY_LOW);
    const stop = () => building.child.kill();
    process.once('exit', stop);
    await building.finally(() => process.off('exit', stop));
    return statSync(resolve(ROOT, out, `${game}.zip`)).size;
  }
}
