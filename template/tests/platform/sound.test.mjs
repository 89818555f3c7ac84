// Listens to the packed probe.
import assert from 'node:assert/strict';
import { inEachBrowser } from '../play.mjs';
import { probe } from './probe.mjs';

/** For a twentieth of a second from each moment: its pitch in `hertz`, count of unlike `periods`, and `peak`. */
function listen(game, moments) {
  const measure = async (moments) => {
    const recording = await spy.speakers.startRendering();
    return moments.map((seconds) => {
      const slice = recording.getChannelData(0).slice(seconds * 44100, (seconds + 0.05) * 44100);
      const rises = [...slice.keys()].filter((index) => slice[index - 1] < 0 && slice[index] >= 0);
      const hertz = (44100 * (rises.length - 1)) / (rises.at(-1) - rises[0]);
      const periods = new Set(rises.slice(1).map((rise, index) => rise - rises[index])).size;
      return { hertz, periods, peak: Math.max(...slice) };
    });
  };
  return game.evaluate(measure, moments);
}

const setClock = (game, seconds) =>
  game.evaluate((now) => Object.assign(spy.speakers, { currentTime: now }) && 0, seconds);
const assertNear = (value, wanted) => assert.ok(Math.abs(value / wanted - 1) < 0.03, `${value} is not ${wanted}`);

inEachBrowser((test) => {
  test('sounds have their pitch, slide, length, volume and wave, unless muted', async (open) => {
    const game = await open(probe, { speakers: true });
    await game.press('KeyM');
    for (const [seconds, keys] of [
      [0, ['Digit1', 'KeyU']],
      [1, ['Digit1']],
      [2.5, ['Digit2']],
      [4, ['Digit3']],
    ]) {
      await setClock(game, seconds);
      for (const key of keys) await game.press(key);
    }
    const waves = (await game.sounds()).map((sound) => sound.wave);
    assert.deepEqual(waves, ['sine', 'sine', 'custom']);
    const [muted, beep, end, after, quiet, slid, noise] = await listen(game, [0, 1, 1.9, 2.01, 2.5, 2.975, 4]);
    assert.deepEqual([muted.peak, after.peak], [0, 0]);
    assertNear(beep.hertz, 400);
    assertNear(end.hertz, 400);
    assertNear(quiet.peak, beep.peak / 4);
    assertNear(slid.hertz, 800);
    assert.ok(beep.periods <= 2 && noise.periods > 10 && noise.peak > 0.02, JSON.stringify(noise));
  });

  test('a tune starts at its first note, and loops with its rests for as long as it is asked for', async (open) => {
    const game = await open(probe, { speakers: true });
    await game.key('KeyT', true);
    for (let quarter = 0; quarter < 12; quarter++) {
      if (quarter === 6) await game.key('KeyT', false);
      await setClock(game, 0.7 + quarter / 4);
      await game.frames(2);
    }
    const [a, rest, cSharp, again, stopped] = await listen(game, [0.71, 1.21, 1.71, 2.21, 3.21]);
    assertNear(a.hertz, 440);
    assertNear(cSharp.hertz, 554.4);
    assertNear(again.hertz, 440);
    assert.deepEqual([rest.peak, stopped.peak, (await game.sounds()).length], [0, 0, 3]);
  });

  test('voices begun in one step stay in phase, a later one joins on the beat, and a stall piles nothing up', async (open) => {
    const game = await open(probe, { speakers: true });
    await game.key('KeyV', true);
    for (const seconds of [0.1, 0.2, 0.3, 0.42, 0.5, 0.6, 3.12]) {
      if (seconds === 0.3) await game.key('KeyJ', true);
      await setClock(game, seconds);
      await game.frames();
    }
    const sounds = await game.sounds();
    const starts = (wave) => sounds.filter((sound) => sound.wave === wave).map(({ at }) => Math.round(at * 100));
    assert.deepEqual(starts('square'), [10, 25, 40, 55, 70, 310, 325]);
    assert.deepEqual(starts('triangle'), [10, 40, 70, 310, 340]);
    assert.deepEqual(starts('sawtooth'), [40, 55, 70, 310, 325]);
    for (const key of ['KeyV', 'KeyJ']) await game.key(key, false);
  });

  test('a sound rises, stays and fades; flats and holds are read; twenty at once do not clip', async (open) => {
    const game = await open(probe, { speakers: true });
    await game.press('KeyW');
    for (const [seconds, key] of [
      [0, 'Digit4'],
      [2, 'Digit5'],
      [4.3, 'Digit6'],
    ]) {
      await setClock(game, seconds);
      await game.press(key);
    }
    const moments = [0.21, 0.52, 0.95, 1.25, 1.52, 2.2, 2.9, 3.2, 3.7, 4.3, 4.35];
    const [rising, full, still, fading, over, flat, held, rest, cFlat, ...crowd] = await listen(game, moments);
    assertNear(rising.peak, full.peak / 2);
    assertNear(still.peak, full.peak);
    assert.ok(fading.peak < full.peak / 5 && fading.peak > 0);
    assertNear(flat.hertz, 466.2);
    assertNear(held.peak, flat.peak);
    assertNear(cFlat.hertz, 493.9);
    assert.deepEqual([over.peak, rest.peak], [0, 0]);
    for (const { peak } of crowd) assert.ok(peak > full.peak && peak < 1, `${peak}`);
  });

  test('audio waits for a gesture; every kind wakes it, and so does a return from another app', async (open) => {
    const before = () => {
      window.calls = [];
      window.AudioContext = class extends AudioContext {
        state = 'suspended';
        suspend = async () => calls.push('suspend');
        async resume() {
          calls.push('resume');
          throw new Error('not yet');
        }
      };
    };
    const game = await open(probe, { before });
    const newCalls = () => game.evaluate(() => calls.splice(0));
    const leaveAndReturn = () => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }
    };
    await game.evaluate(leaveAndReturn);
    assert.deepEqual(await newCalls(), []);

    await game.evaluate(() => {
      navigator.getGamepads = () => [{ buttons: [{ pressed: true }], axes: [] }];
    });
    await game.frames();
    assert.ok((await newCalls()).includes('resume'), 'a gamepad');
    await game.frames(5);
    assert.deepEqual(await newCalls(), [], 'a button that is only held');

    const touch = async () => (await game.touch(5, 5)).end();
    for (const gesture of [() => game.press('KeyW'), () => game.tap(5, 5), touch]) {
      await gesture();
      assert.ok((await newCalls()).includes('resume'));
    }
    await game.evaluate(leaveAndReturn);
    assert.deepEqual((await newCalls()).slice(-2), ['suspend', 'resume']);
  });
});
