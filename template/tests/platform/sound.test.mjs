// Listens to the packed probe.
import assert from 'node:assert/strict';
import { inEachBrowser } from '../../../tests/browser/helpers/play.mjs';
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

  test('a tune loops with its rests for as long as it is asked for', async (open) => {
    const game = await open(probe, { speakers: true });
    await game.key('KeyT', true);
    for (let quarter = 0; quarter < 12; quarter++) {
      if (quarter === 8) await game.key('KeyT', false);
      await setClock(game, quarter / 4);
      await game.frames(2);
    }
    const [a, rest, cSharp, again, stopped] = await listen(game, [0.51, 1.01, 1.51, 2.01, 3.01]);
    assertNear(a.hertz, 440);
    assertNear(cSharp.hertz, 554.4);
    assertNear(again.hertz, 440);
    assert.deepEqual([rest.peak, stopped.peak, (await game.sounds()).length], [0, 0, 3]);
  });

  test('audio waits for a gesture, and every kind of gesture tries to wake it', async (open) => {
    const before = () => {
      window.tries = 0;
      window.AudioContext = class extends AudioContext {
        state = 'suspended';
        async resume() {
          window.tries++;
          throw new Error('not yet');
        }
      };
    };
    const game = await open(probe, { before });
    const tries = () => game.evaluate(() => window.tries);
    assert.equal(await tries(), 0);
    const touch = async () => (await game.touch(5, 5)).end();
    for (const gesture of [() => game.press('KeyW'), () => game.tap(5, 5), touch]) {
      const earlier = await tries();
      await gesture();
      assert.ok((await tries()) > earlier);
    }
  });
});
