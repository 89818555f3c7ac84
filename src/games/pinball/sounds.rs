//! Every sound: one for each part of the table, a jingle for each mood of the news, and the tune.

use super::rules::Mood;
use super::table::Part;
use crate::prelude::*;

pub const FLIP: Sound = Sound::new(Wave::Square, 0.06).pitch(130.0).slide(0.4).volume(0.3);
pub const LAUNCH: Sound = Sound::new(Wave::Noise, 0.35).pitch(900.0).slide(5.0);
pub const NUDGE: Sound = Sound::new(Wave::Noise, 0.25).pitch(300.0).slide(0.3).volume(1.0);

/// The change in a ball's speed, in units a second, at which its hit is loudest.
const LOUDEST_SPEED_CHANGE: f32 = 600.0;

pub fn shot(part: Part, speed_change: f32) {
    let (wave, seconds, pitch, slide) = match part {
        Part::Wall | Part::Gate | Part::OrbitMouth => (Wave::Triangle, 0.05, 300.0, 0.5),
        Part::Bumper => (Wave::Square, 0.18, 330.0 + speed_change / 2.0, 0.3),
        Part::Sling => (Wave::Sawtooth, 0.18, 200.0, 0.3),
        Part::Target => (Wave::Noise, 0.18, 5000.0, 0.3),
        Part::Drain => (Wave::Sawtooth, 0.7, 260.0, 0.15),
        Part::Outlane | Part::Lock => (Wave::Sine, 0.5, 330.0, 0.3),
        Part::RampMouth | Part::LeftOrbit | Part::RightOrbit => (Wave::Sawtooth, 0.7, 110.0, 4.0),
        Part::Lane | Part::Inlane | Part::Ramp => (Wave::Sine, 0.5, 1100.0, 1.0),
    };
    // A knock is as loud as it is hard, and the softest is not heard.
    let least = if wave == Wave::Triangle { -0.04 } else { 0.3 };
    Sound::new(wave, seconds).pitch(pitch).slide(slide).volume(least + speed_change / LOUDEST_SPEED_CHANGE).play();
}

pub fn news(mood: Mood) {
    let notes = match mood {
        Mood::Tick => "E5",
        Mood::Bad => "E5 . D5 . C5 . B4 . . A4",
        Mood::Good => "A4 C5 E5 A5 C6",
        Mood::Rich => "C6 G5 C6 E6 G6 C7",
        Mood::Great => "A4 E5 A4 E5 C5 G5 C5 G5 D5 A5 D5 A5 E6",
    };
    Sound::new(Wave::Square, 0.25).volume(0.22).jingle(notes, 0.075);
}

/// Call at each update. Multiball brings in the drums.
pub fn tune(is_multiball: bool) {
    const BEAT: f32 = 0.2;
    const BASS: &str = "A2 . A2 A3 . A2 G2 . F2 . F2 F3 . F2 E2 . C3 . C3 C4 . C3 B2 . G2 . G2 G3 . G2 B2 .";
    const LEAD: &str = "E5 . . C5 . . A4 . . . C5 . D5 . C5 . E5 . . G5 . . E5 . D5 . . . B4 . . .";
    Sound::new(Wave::Triangle, 0.4).volume(0.28).tune(BASS, BEAT);
    Sound::new(Wave::Sine, 0.9).volume(0.1).tune(LEAD, BEAT);
    if is_multiball {
        Sound::new(Wave::Noise, 0.12).slide(0.5).volume(0.3).tune("A4 A8 A7 A8", BEAT);
    }
}
