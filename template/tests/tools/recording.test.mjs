// The parts of `make dev` that need no browser: a recording's text, its limits, and the checkpoints.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Checkpoints } from '../../../tools/dev/page/checkpoints.js';
import { keepPlace, takePlace } from '../../../tools/dev/page/place.js';
import { Recording } from '../../../tools/dev/page/recording.js';
import { readText } from '../../../tools/lib/project.mjs';

let seed = 1;
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

test('every answer comes back from the text, in any order of steps', () => {
  const ANSWERS = [0, 0, 0, 1, -0.1, 1e21, 5e-324, NaN, -Infinity, null, '', 'null', '7', 'a b\n"%é😀'];
  const [recording, asked] = [new Recording('game'), []];
  for (; recording.steps < 500; recording.steps++) {
    const argument = ['a', 'b c:%', 0][below(3)];
    for (let count = 0; count < 3 && below(3); count++) {
      const answer = ANSWERS[below(ANSWERS.length)];
      recording.channel('call', argument).record(recording.steps, answer, count);
      asked.splice(below(asked.length + 1), 0, [argument, recording.steps, answer, count]);
    }
  }
  const copy = Recording.fromText(recording.toText());
  assert.equal(copy.steps, 500);
  for (const [argument, step, answer, count] of asked) {
    assert.equal(copy.channel('call', argument).answer(step, count), answer);
  }
});

test('a play of format 1 opens as editors and git leave it, and damage is named', () => {
  const text = readText('template/tests/platform/reader.play');
  assert.equal(Recording.fromText(`\ufeff${text.replaceAll('\n', ' \r\n\r\n')}`).toText(), text);
  for (const [damaged, cause] of [
    [text.slice(0, 200), /a\.play is damaged/],
    [text.replace('\n5 ', '\n6 '), /a\.play is damaged/],
    [text.replace('play 1', 'play 2'), /a\.play has format 2/],
    ['', /a\.play does not begin with/],
  ]) {
    assert.throws(() => Recording.fromText(damaged, 'a.play'), cause);
  }
});

test('30 minutes are kept, or as much as fits, and a cut is told', () => {
  const kept = (steps, quota) => {
    let item;
    const setItem = (_, text) => {
      assert.ok(text.length <= quota);
      item = text;
    };
    globalThis.sessionStorage = { setItem, getItem: () => item, removeItem() {} };
    const recording = Object.assign(new Recording('game'), { steps });
    for (let step = 0; step < steps; step += 100) recording.channel('pointer_x', 0).record(step, below(1e9));
    keepPlace(recording, { goal: steps, isPaused: true, isSlow: false });
    const taken = takePlace('game');
    assert.equal(taken.recording.toText(), recording.toText(taken.place.goal));
    return [taken.place.goal, taken.wasCut];
  };
  assert.deepEqual(kept(108_000, Infinity), [108_000, false]);
  assert.deepEqual(kept(108_001, Infinity), [108_000, true]);
  assert.deepEqual(kept(108_000, 8000), [54_000, true]);
});

test('a step back replays little, however long the play, and few copies are held', () => {
  const NOW = 108_000;
  let restored;
  const filled = () => {
    let now;
    const copy = (step) => () => (restored = step);
    const checkpoints = new Checkpoints([() => copy(now)]);
    for (now = 0; now <= NOW; now++) checkpoints.offer(now, now);
    return checkpoints;
  };
  for (const distance of [1, 60, 1000, 50_000, NOW]) {
    const step = filled().restore(NOW - distance);
    assert.equal(restored, step);
    assert.ok(step <= NOW - distance && NOW - distance - step <= 120 + distance / 2, `${distance}: ${step}`);
  }
  let copies = 0;
  for (let step = NOW + 1, checkpoints = filled(); step > 0; copies++) step = checkpoints.restore(step - 1);
  assert.ok(copies <= 30, `${copies}`);
});
