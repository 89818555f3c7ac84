//! Every sound: one for each part of the table, the voice of the jingles, and the tune.

use super::table::Part;
use crate::prelude::*;

pub const FLIP: Sound = Sound::new(Wave::Square, 0.06).pitch(130.0).slide(0.4).volume(0.3);
pub const LAUNCH: Sound = Sound::new(Wave::Sawtooth, 0.35).pitch(110.0).slide(4.0).volume(0.3);
pub const NUDGE: Sound = Sound::new(Wave::Sine, 0.25).pitch(130.0).slide(0.3).volume(1.0);

/// A knock is as loud as it is hard, and the softest is not heard.
pub fn knock(speed: f32) {
    Sound::new(Wave::Triangle, 0.05).pitch(300.0).slide(0.5).volume(speed / 500.0 - 0.04).play();
}

pub fn shot(part: Part) {
    let (seconds, pitch, slide) = match part {
        Part::Target => (0.2, 1100.0, 0.3),
        Part::Bumper => (0.2, 440.0, 0.3),
        Part::Sling => (0.2, 220.0, 0.3),
        Part::Drain | Part::Lock => (0.7, 220.0, 0.3),
        // The rest whoosh upwards, on the way round.
        _ => (0.7, 110.0, 4.0),
    };
    Sound::new(Wave::Square, seconds).pitch(pitch).slide(slide).volume(0.25).play();
}

pub fn jingle(notes: &str) {
    Sound::new(Wave::Square, 0.25).volume(0.22).jingle(notes, 0.075);
}

/// Call at each `step` of play. In multiball it goes twice as fast.
pub fn tune(step: usize, is_multiball: bool) {
    const BARS: [&str; 4] = ["A2 . A2 A3 . A2 G2", "F2 . F2 F3 . F2 E2", "C3 . C3 C4 . C3 B2", "G2 . G2 G3 . G2 B2"];
    let steps_per_bar = if is_multiball { 48 } else { 96 };
    if step.is_multiple_of(steps_per_bar) {
        let beat = steps_per_bar as f32 * (STEP / 8.0);
        Sound::new(Wave::Triangle, 0.4).volume(0.28).jingle(BARS[step / 96 % BARS.len()], beat);
    }
}
