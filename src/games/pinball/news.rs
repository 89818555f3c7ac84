//! What the game announces: its words on the display, its jingle and, for the three big moments, its light show.

use crate::prelude::*;

#[derive(Debug, PartialEq)]
pub struct News {
    pub text: &'static str,
    pub notes: &'static str,
    /// How the lights of its show move: outwards (in sweeps a second) and round (in radians a second).
    pub show: Vec2,
}

const NO_SHOW: Vec2 = Vec2::ZERO;
const GOOD: &str = "A4 C5 E5 A5";
const BAD: &str = "E5 . D5 . C5 . B4 . . A4";

pub static LOCK_LIT: News = News { text: "LOCK IS LIT", notes: GOOD, show: NO_SHOW };
pub static LOCKED: News = News { text: "BALL LOCKED", notes: "A5 E5 C5 A4 E4 . A3 . A3", show: vec2(-0.7, 0.0) };
pub static MULTIBALL: News =
    News { text: "MULTIBALL", notes: "A4 E5 A4 E5 C5 G5 C5 G5 D5 A5 D5 A5 E6", show: vec2(0.0, 2.0) };
pub static JACKPOT: News = News { text: "JACKPOT", notes: "C6 G5 C6 E6 G6 C7 G6 C7", show: vec2(1.0, 0.0) };
pub static MULTIPLIER: News = News { text: "MULTIPLIER", notes: GOOD, show: NO_SHOW };
pub static SAVED: News = News { text: "BALL SAVED", notes: GOOD, show: NO_SHOW };
pub static LOST: News = News { text: "BALL LOST", notes: BAD, show: NO_SHOW };
pub static CAREFUL: News = News { text: "CAREFUL", notes: "E5 . E5", show: NO_SHOW };
pub static TILT: News = News { text: "TILT", notes: BAD, show: NO_SHOW };
