// The synthesiser behind sound.rs.
import { step } from './loop.js';

/** In the order of `Wave`; the one after these is noise. */
const WAVES = /** @type {const} */ (['sine', 'triangle', 'square', 'sawtooth']);
/** Leaves room for several full-volume sounds at once. */
const HEADROOM = 0.3;
/** Sounds made this soon after a gesture are kept, while the speakers are still waking. */
const WAKING_STEPS = 9;
/** Noise is a very low note with this many overtones at random, the highest at the sound's pitch. */
const NOISE_OVERTONES = 999;

/** @type {AudioContext | undefined} */
export let audio;
/** @type {PeriodicWave | undefined} */
let noise;
let muted = false;
let gestureStep = 0;

// Browsers differ on which gestures may start audio, and can stop it again, so all of them try.
for (const gesture of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
  addEventListener(gesture, async () => {
    try {
      gestureStep = step;
      audio ??= new AudioContext();
      await audio.resume();
    } catch {
      // No audio: play on in silence.
    }
  });
}

/** @param {boolean} value */
export const setMuted = (value) => {
  muted = value;
};

/**
 * @param {number} wave
 * @param {number} pitch in hertz
 * @param {number} slide the factor by which the pitch changes
 * @param {number} seconds
 * @param {number} volume from 0 to 1
 * @param {number} delay in seconds
 */
export const tone = (wave, pitch, slide, seconds, volume, delay = 0) => {
  // Sounds queued on a stopped clock would all burst out when it starts.
  if (!audio || muted || (audio.state !== 'running' && step > gestureStep + WAKING_STEPS)) return;
  // The browser throws on zero, negative and NaN values, none of which could be heard.
  if (!(Math.min(pitch, slide, seconds, volume) > 0)) return;

  const start = audio.currentTime + delay;
  /** @type {(setting: AudioParam, from: number, factor: number) => void} */
  const glide = (setting, from, factor) => {
    setting.setValueAtTime(from, start);
    setting.exponentialRampToValueAtTime(from * factor, start + seconds);
  };
  const source = audio.createOscillator();
  if (WAVES[wave]) {
    source.type = WAVES[wave];
  } else {
    const overtones = () => Array.from({ length: NOISE_OVERTONES }, () => Math.random() - 0.5);
    noise ??= audio.createPeriodicWave(overtones(), overtones());
    source.setPeriodicWave(noise);
    pitch /= NOISE_OVERTONES;
  }
  glide(source.frequency, pitch, slide);
  const fade = audio.createGain();
  glide(fade.gain, Math.min(volume, 1) * HEADROOM, 0.01);
  source.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
};
