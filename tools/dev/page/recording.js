// What a game read from the page, step by step, and its form as text. docs/dev.md describes that form, and
// src/platform/headless/recording.rs reads it too. Step 0 is the game's `new`, and each later one an update.

/** @typedef {number | string | null} Answer A number, or what storage held. */

export const STEPS_PER_SECOND = 60;

const HEADER = /^bonk13 play (\d+) of (\S+)$/;
const FORMAT = '1';

/** The answers to one question, such as `key_state:Space`. Each stands until the next. */
export class Channel {
  /** In order. A step that asked several times may have several answers. @type {{step: number, answers: Answer[]}[]} */
  changes = [];
  /** Steps mostly come in order, so each search starts where the last ended. */
  #index = -1;

  /** The latest change up to a step. @param {number} step */
  changeAt(step) {
    this.#index = Math.min(this.#index, this.changes.length - 1);
    while (this.#index + 1 < this.changes.length && this.changes[this.#index + 1].step <= step) this.#index++;
    while (this.#index >= 0 && this.changes[this.#index].step > step) this.#index--;
    return this.#index < 0 ? undefined : this.changes[this.#index];
  }

  /** @param {number} step @param {number} asked how often the step has asked before */
  answer(step, asked = 0) {
    const change = this.changeAt(step);
    return change?.answers[Math.min(change.step === step ? asked : Infinity, change.answers.length - 1)];
  }

  /** Keeps an answer, unless it only repeats the last. @param {number} step @param {Answer} answer */
  record(step, answer, asked = 0) {
    const change = this.changeAt(step);
    if (change?.step === step || !Object.is(answer, change?.answers.at(-1))) this.change(step, answer, asked);
  }

  /** @param {number} step @param {Answer} answer */
  change(step, answer, asked = 0) {
    const change = this.changeAt(step);
    if (change?.step === step) change.answers[asked] = answer;
    else
      this.changes.splice(this.#index + 1, 0, {
        step,
        answers: [...Array(asked).fill(change?.answers.at(-1)), answer],
      });
  }
}

export class Recording {
  /** @type {Map<string, Channel>} */
  channels = new Map();
  /** The last step that has its answers here. */
  steps = 0;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {string} call @param {string | number} [argument] */
  channel(call, argument) {
    const question = argument === undefined ? call : `${call}:${encodeURIComponent(argument)}`;
    const channel = this.channels.get(question) ?? new Channel();
    this.channels.set(question, channel);
    return channel;
  }

  /** Forgets all that came after a step. @param {number} step */
  cutAfter(step) {
    for (const { changes } of this.channels.values()) {
      changes.length = changes.findLastIndex((change) => change.step <= step) + 1;
    }
    this.steps = step;
  }

  toText(steps = this.steps) {
    const changes = [...this.channels].flatMap(([question, { changes }]) =>
      changes.filter(({ step }) => step <= steps).map((change) => ({ question, change })),
    );
    const lines = changes
      .sort((a, b) => a.change.step - b.change.step)
      .map(({ question, change }) => `${change.step} ${question} ${change.answers.map(toWord).join(' ')}`);
    lines.push(`${steps} end`);
    return `bonk13 play ${FORMAT} of ${this.game}\n${lines.join('\n')}\n${checksum(lines)}\n`;
  }

  /** @param {string} text @param {string} name what to call it in an error */
  static fromText(text, name = 'the play') {
    const [header = '', ...lines] = text.match(/\S(.*\S)?/g) ?? [];
    const [, format, game] = header.match(HEADER) ?? [];
    /** @param {string} fault */
    const refusal = (fault) => new Error(`${name} ${fault}. Restore it, or save a new one in \`make dev\`.`);
    if (!format) throw refusal(`does not begin with "bonk13 play ${FORMAT}" in UTF-8`);
    if (format !== FORMAT) throw refusal(`has format ${format}, and only format ${FORMAT} is known`);
    if (lines.pop() !== checksum(lines)) throw refusal('is damaged: it was cut short or changed after it was saved');
    const recording = new Recording(game);
    for (const line of lines) {
      const [step, question, ...words] = line.split(' ');
      recording.steps = Number(step);
      if (question !== 'end') recording.channel(question).changes.push({ step: +step, answers: words.map(fromWord) });
    }
    return recording;
  }
}

/** Text goes through UTF-8, as it does on its way to the game. @param {Answer} answer */
const toWord = (answer) =>
  typeof answer === 'string' ? `"${encodeURIComponent(answer.replace(/\p{Cs}/gu, '\ufffd'))}"` : `${answer}`;

/** @type {(word: string) => Answer} */
const fromWord = (word) => (word[0] === '"' ? decodeURIComponent(word.slice(1, -1)) : word === 'null' ? null : +word);

/** The 32-bit FNV-1a hash of the lines, each with a line feed. @param {string[]} lines */
function checksum(lines) {
  const text = `${lines.join('\n')}\n`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `checksum ${hash >>> 0}`;
}
