//! What the game announces: its words on the display, its jingle and, for the three big moments, its light show.

/// Which way the lights rush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    None,
    Inwards,
    Round,
    Outwards,
}

#[derive(Debug, PartialEq)]
pub struct News {
    pub text: &'static str,
    pub notes: &'static str,
    pub show: Show,
}

const GOOD: &str = "A4 C5 E5 A5";
const BAD: &str = "E5 . D5 . C5 . B4 . . A4";

pub static LOCKED: News = News { text: "BALL LOCKED", notes: "A5 E5 C5 A4 . A3 . A3", show: Show::Inwards };
pub static MULTIBALL: News =
    News { text: "MULTIBALL", notes: "A4 E5 A4 E5 C5 G5 C5 G5 D5 A5 D5 A5", show: Show::Round };
pub static JACKPOT: News = News { text: "JACKPOT", notes: "C6 G5 C6 E6 G6 C7 G6 C7", show: Show::Outwards };
pub static LOCK_LIT: News = News { text: "LOCK IS LIT", notes: GOOD, show: Show::None };
pub static MULTIPLIER: News = News { text: "MULTIPLIER", notes: GOOD, show: Show::None };
pub static SAVED: News = News { text: "BALL SAVED", notes: GOOD, show: Show::None };
pub static LOST: News = News { text: "BALL LOST", notes: BAD, show: Show::None };
pub static CAREFUL: News = News { text: "CAREFUL", notes: "E5 . E5", show: Show::None };
pub static TILT: News = News { text: "TILT", notes: BAD, show: Show::None };
