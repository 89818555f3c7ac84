//! Where things are on the screen, in units that are a CSS pixel on a phone.
//!
//! The table lies along the window, whichever way that is, with one panel for words and one for controls.

use crate::prelude::*;

/// How much larger the table is on the screen than in its own units.
pub const TABLE_SCALE: f32 = 1.46;
/// The table with its rails, in its own units.
pub const TABLE_SIZE: Vec2 = vec2(388.0, 216.0);
pub const GAUGE_SIZE: Vec2 = vec2(48.0, 240.0);
pub const WHEEL_SIZE: Vec2 = vec2(48.0, 140.0);
pub const SPIN_SIZE: Vec2 = vec2(48.0, 48.0);

/// Beyond the edge of any window.
pub const FAR: f32 = 2000.0;

/// Each place is a centre.
pub struct Layout {
    pub centre: Vec2,
    pub table: Vec2,
    /// The direction of the table's +x.
    pub turn: Vec2,
    /// The panels cover all that is left of or above this point, and right of `controls_edge`.
    pub words_edge: Vec2,
    pub controls_edge: f32,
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
    /// A laptop or a tablet: the words stand above the table.
    pub const WIDE: Self = Self {
        centre: vec2(350.0, 212.0),
        table: vec2(292.0, 258.0),
        turn: vec2(1.0, 0.0),
        words_edge: vec2(-FAR, 92.0),
        controls_edge: 584.0,
        players: vec2(80.0, 18.0),
        news: vec2(292.0, 13.0),
        pause: vec2(670.0, 46.0),
        spin: vec2(670.0, 176.0),
        gauge: vec2(614.0, 272.0),
        wheel: vec2(670.0, 322.0),
    };
    /// A phone on its side: the table has the whole height.
    pub const LOW: Self = Self {
        centre: vec2(419.0, 165.0),
        table: vec2(436.0, 165.0),
        turn: vec2(1.0, 0.0),
        words_edge: vec2(149.0, -FAR),
        controls_edge: 723.0,
        players: vec2(74.0, 28.0),
        news: vec2(74.0, 150.0),
        pause: vec2(809.0, 32.0),
        spin: vec2(809.0, 112.0),
        gauge: vec2(753.0, 176.0),
        wheel: vec2(809.0, 246.0),
    };
    pub const UPRIGHT: Self = Self {
        centre: vec2(195.0, 332.0),
        table: vec2(163.0, 378.0),
        turn: vec2(0.0, -1.0),
        words_edge: vec2(-FAR, 92.0),
        controls_edge: 326.0,
        players: vec2(80.0, 18.0),
        news: vec2(240.0, 13.0),
        pause: vec2(358.0, 46.0),
        spin: vec2(358.0, 150.0),
        gauge: vec2(358.0, 336.0),
        wheel: vec2(358.0, 576.0),
    };

    pub fn current() -> &'static Self {
        Self::for_window(window_size())
    }

    pub fn for_window(size: Vec2) -> &'static Self {
        match size.x / size.y {
            ..1.0 => &Self::UPRIGHT,
            ..2.0 => &Self::WIDE,
            _ => &Self::LOW,
        }
    }

    /// A point of the screen, in the table's own frame.
    pub fn to_table(&self, point: Vec2) -> Vec2 {
        (point - self.table).unrotate(self.turn) / TABLE_SCALE
    }
}
