//! Where things are on the screen, in units that are a CSS pixel on a phone.
//!
//! The table lies along the window, whichever way that is, with one panel for words and one for controls.

use crate::prelude::*;

/// How much larger the table is on the screen than in its own units.
pub const TABLE_SCALE: f32 = 1.5;
/// The table with its rails, in its own units.
pub const TABLE_SIZE: Vec2 = vec2(380.0, 208.0);
pub const GAUGE_SIZE: Vec2 = vec2(48.0, 240.0);
pub const WHEEL_SIZE: Vec2 = vec2(48.0, 140.0);
pub const SPIN_SIZE: Vec2 = vec2(48.0, 48.0);

/// Each place is a centre.
pub struct Layout {
    pub centre: Vec2,
    pub table: Vec2,
    /// The direction of the table's +x.
    pub turn: Vec2,
    /// The centre and the size of each.
    pub panels: [(Vec2, Vec2); 2],
    /// The first player's plate, above the other's and the tray.
    pub players: Vec2,
    /// The first of four lines of news and advice.
    pub news: Vec2,
    pub pause: Vec2,
    pub spin: Vec2,
    pub gauge: Vec2,
    pub wheel: Vec2,
}

impl Layout {
    pub const WIDE: Self = Self {
        centre: vec2(420.0, 166.0),
        table: vec2(438.0, 166.0),
        turn: vec2(1.0, 0.0),
        panels: [(vec2(76.0, 166.0), vec2(148.0, 324.0)), (vec2(782.0, 166.0), vec2(112.0, 324.0))],
        players: vec2(76.0, 28.0),
        news: vec2(76.0, 150.0),
        pause: vec2(810.0, 32.0),
        spin: vec2(810.0, 112.0),
        gauge: vec2(756.0, 166.0),
        wheel: vec2(810.0, 246.0),
    };
    pub const UPRIGHT: Self = Self {
        centre: vec2(195.0, 332.0),
        table: vec2(160.0, 379.0),
        turn: vec2(0.0, -1.0),
        panels: [(vec2(195.0, 46.0), vec2(386.0, 92.0)), (vec2(355.0, 379.0), vec2(66.0, 568.0))],
        players: vec2(78.0, 18.0),
        news: vec2(240.0, 12.0),
        pause: vec2(355.0, 46.0),
        spin: vec2(355.0, 150.0),
        gauge: vec2(355.0, 336.0),
        wheel: vec2(355.0, 576.0),
    };

    pub fn current() -> &'static Self {
        if window_size().y > window_size().x { &Self::UPRIGHT } else { &Self::WIDE }
    }

    /// A point of the screen, in the table's own frame.
    pub fn to_table(&self, point: Vec2) -> Vec2 {
        (point - self.table).unrotate(self.turn) / TABLE_SCALE
    }
}
