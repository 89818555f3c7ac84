// The synthesiser behind sound.rs. The build drops what depends on a `let` that nothing sets.
import { onPadPress } from './gamepad.js';
import { step } from './loop.js';

/** In the order of `Wave`; the one after these is noise. */
const WAVES = /** @type {const} */ (['sine', 'triangle', 'square', 'sawtooth']);
/** The limiter lets a sound of this level through as it is, and then lifts it to about 0.3. */
const FULL_VOLUME = 0.17;
/** A sustained sound that stopped dead would click. */
const SHORTEST_FADE_SECONDS = 0.005;
/** Sounds made this soon after a gesture are kept, while the speakers are still waking. */
const WAKING_STEPS = 9;
/** Noise is a very low note with this many overtones at random, the highest at the sound's pitch. */
const NOISE_OVERTONES = 999;

/** @type {AudioContext | undefined} */
export let audio;
/** @type {AudioNode} Keeps many sounds at once from clipping, by turning down all above -9 dB. */
let limiter;
/** @type {PeriodicWave | undefined} */
let noise;
let attack = 0;
export let sustain = 0;
export let muted = false;
let gestureStep = 0;

const wake = async () => {
  try {
    if (!audio) {
      audio = new AudioContext();
      limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 0 });
      // Firefox's limiter would muffle the first sound that it met, so that is silence.
      const silence = new ConstantSourceNode(audio, { offset: 0 });
      silence.connect(limiter).connect(audio.destination);
      silence.start();
      addEventListener('visibilitychange', wake);
    }
    // After a switch of apps, iOS can call its audio running and yet stay silent, unless it was suspended first.
    await (document.hidden ? audio.suspend() : audio.resume());
  } catch {
    // No audio: play on in silence.
  }
};

// Browsers differ on which gestures may start audio, and can stop it again, so all of them try.
for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend']) {
  addEventListener(type, () => {
    gestureStep = step;
    wake();
  });
}
// Only some take a gamepad's button for one, so no sound is kept waiting on it.
onPadPress(wake);

/** @param {boolean} value */
export const set_muted = (value) => {
  muted = value;
};

/** @type {(attack: number, sustain: number) => void} */
export const set_envelope = (attackSeconds, sustainSeconds) => {
  attack = attackSeconds;
  sustain = sustainSeconds;
};

export const allow_noise = () => {
  const overtones = () => Array.from({ length: NOISE_OVERTONES }, () => Math.random() - 0.5);
  noise ??= audio?.createPeriodicWave(overtones(), overtones());
};

// Plays a sound at `start` on the speakers' clock, or now. A note may be `held` for extra seconds.
// sound.rs has kept back any number on which the browser would throw.
/** @type {(...numbers: number[]) => void} */
export const tone = (wave, pitch, slide, seconds, volume, start, held) => {
  // Sounds queued on a stopped clock would all burst out when it starts.
  if (!audio || muted || (audio.state !== 'running' && step > gestureStep + WAKING_STEPS)) return;
  if (attack || sustain) seconds = Math.max(seconds, SHORTEST_FADE_SECONDS);

  start ??= audio.currentTime;
  const fadeStart = attack || sustain ? start + attack + sustain + (held ?? 0) : start;
  /** @type {(setting: AudioParam, from: number, factor: number, at: number) => void} */
  const glide = (setting, from, factor, at) =>
    setting.setValueAtTime(from, at).exponentialRampToValueAtTime(from * factor, fadeStart + seconds);
  const source = new OscillatorNode(audio, { type: WAVES[wave] });
  if (noise && !WAVES[wave]) {
    source.setPeriodicWave(noise);
    pitch /= NOISE_OVERTONES;
  }
  glide(source.frequency, pitch, slide, start);
  const fade = new GainNode(audio);
  const peak = Math.min(volume, 1) * FULL_VOLUME;
  if (attack || sustain) fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  glide(fade.gain, peak, 0.01, fadeStart);
  source.connect(fade).connect(limiter);
  source.start(start);
  source.stop(fadeStart + seconds);
};
