// The synthesiser behind sound.rs.
import { step } from './loop.js';

/** In the order of `Wave`; the one after these is noise. */
const WAVES = /** @type {const} */ (['sine', 'triangle', 'square', 'sawtooth']);
/** Leaves room for several full-volume sounds at once. */
const HEADROOM = 0.3;
/** Sounds made this soon after a gesture are kept, while the speakers are still waking. */
const WAKING_STEPS = 9;
/** One second of noise, at the lowest rate that every browser takes. */
const NOISE_SAMPLES = 8000;

/** @type {AudioContext | undefined} */
export let audio;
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
  let source;
  if (WAVES[wave]) {
    source = audio.createOscillator();
    source.type = WAVES[wave];
    glide(source.frequency, pitch, slide);
  } else {
    const noise = audio.createBuffer(1, NOISE_SAMPLES, NOISE_SAMPLES);
    noise.copyToChannel(
      new Float32Array(NOISE_SAMPLES).map(() => Math.random() * 2 - 1),
      0,
    );
    source = audio.createBufferSource();
    source.buffer = noise;
    source.loop = true;
    // The hiss reaches up to half the sample rate; bring that down to the pitch.
    glide(source.playbackRate, pitch / (NOISE_SAMPLES / 2), slide);
  }
  const fade = audio.createGain();
  glide(fade.gain, Math.min(volume, 1) * HEADROOM, 0.01);
  source.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
};
