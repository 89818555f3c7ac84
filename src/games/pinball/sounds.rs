//! Every sound: one for each part of the table, a jingle for each piece of news, and the tune.

use super::rules::News;
use super::table::Part;
use crate::prelude::*;

pub const FLIP: Sound = Sound::new(Wave::Square, 0.06).pitch(130.0).slide(0.4).volume(0.3);
pub const LAUNCH: Sound = Sound::new(Wave::Noise, 0.35).pitch(900.0).slide(5.0);
pub const NUDGE: Sound = Sound::new(Wave::Noise, 0.25).pitch(300.0).slide(0.3).volume(1.0);
pub const DRAIN: Sound = Sound::new(Wave::Sawtooth, 0.8).pitch(260.0).slide(0.15).volume(0.4);

/// The change in a ball's speed, in units a second, at which its hit is loudest.
const LOUDEST_FORCE: f32 = 600.0;

/// Plays a part's sound, or a knock if the ball set nothing off.
pub fn shot(part: Option<Part>, force: f32) {
    let (wave, seconds, pitch, slide) = match part {
        None => (Wave::Triangle, 0.05, 300.0, 0.5),
        Some(Part::Bumper) => (Wave::Square, 0.18, 330.0 + force / 2.0, 0.3),
        Some(Part::Sling) => (Wave::Sawtooth, 0.12, 200.0, 0.4),
        Some(Part::Target(_)) => (Wave::Noise, 0.15, 5000.0, 0.2),
        Some(Part::Lane(number)) => (Wave::Sine, 0.5, 880.0 + 220.0 * f32::from(number), 1.0),
        Some(Part::Inlane) => (Wave::Sine, 0.15, 660.0, 1.3),
        Some(Part::Outlane) => (Wave::Triangle, 0.5, 440.0, 0.5),
        Some(Part::Orbit) => (Wave::Triangle, 0.6, 220.0, 6.0),
        Some(Part::Saucer) => (Wave::Sine, 0.6, 160.0, 0.3),
        Some(Part::RampMouth) => (Wave::Sawtooth, 0.7, 110.0, 4.0),
        Some(_) => (Wave::Triangle, 0.5, 1320.0, 1.0),
    };
    let least = if part.is_some() { 0.3 } else { -0.04 };
    Sound::new(wave, seconds).pitch(pitch).slide(slide).volume(least + force / LOUDEST_FORCE).play();
}

pub fn news(news: News) {
    let notes = match news {
        News::NextBall => "A4 E5 A5",
        News::BallSaved => "E5 C5 E5 A5",
        News::SkillShot => "C5 E5 G5 C6 E6",
        News::Multiplier => "A4 C5 E5 A5 C6",
        News::Combo => "E5 A5 E6",
        News::LockLit => "D5 D5 . A5 A5",
        News::Multiball => "A4 E5 A4 E5 C5 G5 C5 G5 D5 A5 D5 A5 E6",
        News::Jackpot => "C6 G5 C6 E6 . C6 E6 G6 C7",
        News::Danger => "A3 . A3",
        News::Tilt => "A2 G#2 G2 F#2 F2",
        News::GameOver => "E5 . D5 . C5 . B4 . . A4",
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
