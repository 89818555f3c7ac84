// Jingles and looping tunes, from strings of notes such as "C4 E4 . F#4".
import { audio, tone } from './sound.js';

/** The pitch of C0, which octaves count from. */
const LOWEST_C_HZ = 16.3516;

/** A rest has no octave, so its pitch is NaN and it makes no sound. @param {string} note */
const pitchOf = (note) => {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + +(note[1] === '#');
  return LOWEST_C_HZ * 2 ** (+note.slice(-1) + semitone / 12);
};

/** @param {string} notes */
const pitchesOf = (notes) => notes.trim().split(/\s+/).map(pitchOf);

/** @typedef {(notes: string, beat: number, wave: number, slide: number, seconds: number, volume: number) => void} Play */

/** @type {Play} */
export const jingle = (notes, beat, wave, slide, seconds, volume) =>
  pitchesOf(notes).map((pitch, index) => tone(wave, pitch, slide, seconds, volume, index * beat));

/** @type {Record<string, number>} The last beat that each voice has queued a note for. */
const queuedBeat = {};

/** Queues each note a beat early on the speakers' clock, so slow frames do not make it limp. @type {Play} */
export const tune = (notes, beat, wave, slide, seconds, volume) => {
  const now = audio?.currentTime ?? 0;
  const next = Math.floor(now / beat) + 1;
  if (queuedBeat[notes + wave] === next) return;
  queuedBeat[notes + wave] = next;
  const pitches = pitchesOf(notes);
  tone(wave, pitches[(next - 1) % pitches.length], slide, seconds, volume, next * beat - now);
};
