//! A small synthesiser. Browsers keep it silent until the player first clicks or presses a key.

use super::host;

/// A browser throws on a number that is not finite or that comes to zero as a sound fades or slides, and Firefox on a
/// time that is three months away. Between these none does, and a sound beyond them would be unheard or endless.
const LEAST: f32 = 1e-9;
const MOST: f32 = 1e6;
/// A tempo that raced towards no beat at all would hang the page.
const SHORTEST_BEAT_SECONDS: f32 = 0.001;
/// At this tempo, more notes than a zip can hold still end within Firefox's three months.
const LONGEST_BEAT_SECONDS: f32 = 600.0;

/// The shape of a sound's wave, from the purest to the harshest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wave {
    /// Round, like a whistle.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like an old console.
    Square,
    /// Buzzing, like brass.
    Sawtooth,
    /// A hiss, or at a low pitch a rumble.
    Noise,
}

/// A sound that rises for its attack, stays for its sustain, and then dies away.
///
/// One with a number that is NaN or out of all proportion, such as no volume or an infinite pitch, is not played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a sound is silent until it is played"]
pub struct Sound {
    wave: Wave,
    pitch: f32,
    slide: f32,
    seconds: f32,
    volume: f32,
    attack: f32,
    sustain: f32,
}

impl Sound {
    /// A steady sound at 440 Hz and half volume that starts at once and dies away in `seconds`.
    pub const fn new(wave: Wave, seconds: f32) -> Self {
        Self { wave, pitch: 440.0, slide: 1.0, seconds, volume: 0.5, attack: 0.0, sustain: 0.0 }
    }

    /// Sets the pitch at the start, in hertz.
    pub const fn pitch(self, hertz: f32) -> Self {
        Self { pitch: hertz, ..self }
    }

    /// Slides the pitch by a factor as it plays: 2 ends an octave up, 0.5 an octave down.
    pub const fn slide(self, factor: f32) -> Self {
        Self { slide: factor, ..self }
    }

    /// Sets the volume from 0 to 1. More counts as 1, so a hit's speed can be passed as it is.
    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Makes it rise from silence for `seconds` first.
    pub const fn attack(self, seconds: f32) -> Self {
        Self { attack: seconds.max(0.0), ..self }
    }

    /// Keeps it at full volume for `seconds` before it dies away, and lets its notes be held.
    pub const fn sustain(self, seconds: f32) -> Self {
        Self { sustain: seconds.max(0.0), ..self }
    }
}

impl Sound {
    /// Plays it now.
    #[inline(always)]
    pub fn play(self) {
        if self.pitch > LEAST && self.pitch < MOST && self.begin("") {
            host::tone(self.wave as u8, self.pitch, self.slide, self.seconds, self.volume);
            self.set_envelope(0.0, 0.0);
        }
    }

    /// Plays `notes` once in this voice, one every `beat` seconds. Notes are a letter, an optional `#` or `b` and an
    /// octave, with spaces between. `.` is a rest, and `-` holds the note before it for another beat, if the sound has
    /// a [`sustain`](Self::sustain).
    #[inline(always)]
    pub fn jingle(self, notes: &str, beat: f32) {
        if (0.0..LONGEST_BEAT_SECONDS).contains(&beat) && self.begin(notes) {
            host::jingle(notes, beat, self.wave as u8, self.slide, self.seconds, self.volume);
            self.set_envelope(0.0, 0.0);
        }
    }

    /// Loops `notes`, written as for [`Sound::jingle`], for as long as every update calls this. Call it once for each
    /// voice. Those begun in one update stay together, whatever their beats.
    #[inline(always)]
    pub fn tune(self, notes: &str, beat: f32) {
        if beat > SHORTEST_BEAT_SECONDS && beat < LONGEST_BEAT_SECONDS && self.begin(notes) {
            host::tune(notes, beat, self.wave as u8, self.slide, self.seconds, self.volume);
            self.set_envelope(0.0, 0.0);
        }
    }

    /// Readies the synthesiser, and says whether the sound can be played. Inlined, so that a game whose sounds have no
    /// noise or no envelope ships none, and one whose numbers are constants ships no test of them.
    #[inline(always)]
    fn begin(self, notes: &str) -> bool {
        if cfg!(debug_assertions) {
            notes.split_whitespace().for_each(|note| self.check(note));
        }
        let envelope = self.attack + self.sustain;
        let has_length = (self.seconds > LEAST || envelope > 0.0) && self.seconds + envelope < MOST;
        if !(has_length && self.volume > LEAST && self.slide > LEAST && self.slide < MOST) {
            return false;
        }
        if self.wave == Wave::Noise {
            host::allow_noise();
        }
        self.set_envelope(self.attack, self.sustain);
        true
    }

    #[inline(always)]
    fn set_envelope(self, attack: f32, sustain: f32) {
        if self.attack + self.sustain > 0.0 {
            host::set_envelope(attack, sustain);
        }
    }

    fn check(self, note: &str) {
        let remedy = match note.as_bytes() {
            [b'.'] | [b'A'..=b'G', b'0'..=b'9'] | [b'A'..=b'G', b'#' | b'b', b'0'..=b'9'] => return,
            [b'-'] if self.sustain > 0.0 => return,
            [b'-'] => "is only a rest here: give the sound a .sustain(seconds) to hold its notes",
            _ => "is not a note: write one as C4, F#4 or Bb4, a rest as . and a hold as -",
        };
        host::warn_once(&alloc::format!("\"{note}\" {remedy}"));
    }
}
