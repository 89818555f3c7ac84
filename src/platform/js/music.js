// Jingles and looping tunes, from strings of notes such as "C4 - Eb4 . F#4".
import { step } from './loop.js';
import { audio, sustain, tone } from './sound.js';

/** The pitch of C0, which octaves count from. */
const LOWEST_C_HZ = 16.3516;

/** A rest or a hold has no octave, so its pitch is NaN. @param {string} note */
const pitchOf = (note) => {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + +(note[1] === '#') - +(note[1] === 'b');
  return LOWEST_C_HZ * 2 ** (+note.slice(-1) + semitone / 12);
};

/** @param {string} notes */
const split = (notes) => notes.trim().split(/\s+/);

/** The beats for which a note is held after its own. @type {(notes: string[], index: number) => number} */
const holds = (notes, index) => (notes[index + 1] === '-' ? 1 + holds(notes, index + 1) : 0);

/** @type {(text: string, ...numbers: number[]) => void} */
export const jingle = (text, beat, wave, slide, seconds, volume) => {
  const now = audio?.currentTime ?? 0;
  split(text).map(
    (note, index, notes) =>
      pitchOf(note) &&
      tone(wave, pitchOf(note), slide, seconds, volume, now + index * beat, sustain && holds(notes, index) * beat),
  );
};

/** @type {Record<string, {step: number, at: number, count: number}>} When each voice last ran, and its next note. */
const voices = {};
/** When the newest voices began, on the speakers' clock and in steps, and the last step in which any ran. */
let begunAt = 0;
let begunStep = -1;
let playedStep = -2;

/** Queues each note a beat early on the speakers' clock, so slow frames do not make it limp. @type {typeof jingle} */
export const tune = (text, beat, wave, slide, seconds, volume) => {
  if (audio?.state !== 'running') return;
  const now = audio.currentTime;
  let name = text + wave;
  while (voices[name]?.step === step) name += '+';
  if (voices[name]?.step !== step - 1) {
    // Voices of one step begin together: at once, or on a beat of the music that is playing.
    if (begunStep < step) begunAt = playedStep < step - 1 ? now : begunAt + Math.ceil((now - begunAt) / beat) * beat;
    begunStep = step;
    voices[name] = { step, at: begunAt, count: 0 };
  }
  const voice = voices[name];
  voice.step = playedStep = step;
  // After a stall, the notes that were missed stay unplayed.
  for (const notes = split(text); voice.at < now + beat; voice.at += beat) {
    const index = voice.count++ % notes.length;
    if (voice.at < now - beat || !pitchOf(notes[index])) continue;
    tone(wave, pitchOf(notes[index]), slide, seconds, volume, voice.at, sustain && holds(notes, index) * beat);
  }
};
