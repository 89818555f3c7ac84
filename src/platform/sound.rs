//! A small synthesiser. Browsers keep it silent until the player first clicks or presses a key.
//!
//! ```
//! # use bonk13::prelude::*;
//! const LASER: Sound = Sound::new(Wave::Sawtooth, 0.2).pitch(880.0).slide(0.25);
//! LASER.volume(0.5).play();
//! Sound::new(Wave::Square, 0.15).jingle("C5 E5 G5 . C6", 0.08);
//! ```

use super::host;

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

/// A sound that starts at full volume and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a sound is silent until it is played"]
pub struct Sound {
    wave: Wave,
    pitch: f32,
    slide: f32,
    seconds: f32,
    volume: f32,
}

impl Sound {
    /// A steady sound at 440 Hz and half volume that lasts for `seconds`.
    pub const fn new(wave: Wave, seconds: f32) -> Self {
        Self { wave, pitch: 440.0, slide: 1.0, seconds, volume: 0.5 }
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

    /// Plays it now.
    pub fn play(self) {
        host::tone(self.wave as u8, self.pitch, self.slide, self.seconds, self.volume);
    }

    /// Plays `notes` once in this voice, one every `beat` seconds.
    ///
    /// Notes are a letter, an optional `#` and an octave, with spaces between; `.` is a rest.
    pub fn jingle(self, notes: &str, beat: f32) {
        host::jingle(notes, beat, self.wave as u8, self.slide, self.seconds, self.volume);
    }

    /// Loops `notes`, written as for [`Sound::jingle`], for as long as every update calls this.
    ///
    /// Tunes with the same beat keep time with each other, so call it once for each voice.
    pub fn tune(self, notes: &str, beat: f32) {
        host::tune(notes, beat, self.wave as u8, self.slide, self.seconds, self.volume);
    }
}

/// Silences all sounds from now on, or brings them back.
pub fn set_muted(muted: bool) {
    host::set_muted(muted);
}
