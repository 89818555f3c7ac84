//! Every sound of the game. Speeds are in the table's units a second.

use super::cloth::METRE;
use crate::prelude::*;

const CHIME: Sound = Sound::new(Wave::Triangle, 0.5).volume(0.4);

pub fn strike(power: f32) {
    Sound::new(Wave::Triangle, 0.06).pitch(700.0).slide(0.3).volume(0.3 + power).play();
}

/// Two balls meet.
pub fn click(speed: f32) {
    Sound::new(Wave::Triangle, 0.02).pitch(2400.0 + speed).slide(0.7).volume(sqrt(speed / METRE)).play();
}

/// A ball meets a cushion.
pub fn thud(speed: f32) {
    Sound::new(Wave::Sine, 0.1).pitch(150.0).slide(0.5).volume(speed / (1.6 * METRE)).play();
}

pub fn pot() {
    Sound::new(Wave::Sine, 0.35).pitch(220.0).slide(0.3).volume(1.0).play();
}

pub fn foul() {
    CHIME.jingle("E4 C4", 0.15);
}

pub fn win() {
    CHIME.jingle("C5 E5 G5 C6 . G5 C6", 0.11);
}

pub fn loss() {
    CHIME.jingle("G4 F4 Eb4 C4", 0.3);
}
