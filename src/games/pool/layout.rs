//! Where things are on the screen, in units that are a CSS pixel on a phone.
//!
//! The table lies along the window, whichever way that is, with the words on one side and the controls on another.

use crate::prelude::*;

/// How much larger the table is on the screen than in its own units.
pub const TABLE_SCALE: f32 = 1.46;
/// The table with its rails, in its own units.
pub const TABLE_SIZE: Vec2 = vec2(388.0, 216.0);

/// Neither a cue nor a finger goes nearer than this to the edge of the screen.
const MARGIN: f32 = 5.0;

/// Each place is a centre.
pub struct Layout {
    pub centre: Vec2,
    pub table: Vec2,
    /// The direction of the table's +x, and the same as an angle.
    pub turn: Vec2,
    pub angle: f32,
    /// The first player's plate, above the other's and the tray.
    pub players: Vec2,
    /// The first of four lines of news and advice.
    pub news: Vec2,
    pub pause: Vec2,
    pub spin: Vec2,
    /// The top of the power gauge, where its knob rests.
    pub knob: Vec2,
}

impl Layout {
    /// A laptop or a tablet: the words stand above the table.
    pub const WIDE: Self = Self {
        centre: vec2(350.0, 212.0),
        table: vec2(340.0, 258.0),
        turn: vec2(1.0, 0.0),
        angle: 0.0,
        players: vec2(128.0, 18.0),
        news: vec2(340.0, 13.0),
        pause: vec2(668.0, 46.0),
        spin: vec2(668.0, 134.0),
        knob: vec2(668.0, 212.0),
    };
    /// A phone on its side: the table has the whole height.
    pub const LOW: Self = Self {
        centre: vec2(419.0, 165.0),
        table: vec2(436.0, 165.0),
        turn: vec2(1.0, 0.0),
        angle: 0.0,
        players: vec2(74.0, 28.0),
        news: vec2(74.0, 232.0),
        pause: vec2(806.0, 46.0),
        spin: vec2(806.0, 176.0),
        knob: vec2(750.0, 86.0),
    };
    pub const UPRIGHT: Self = Self {
        centre: vec2(195.0, 332.0),
        table: vec2(163.0, 378.0),
        turn: vec2(0.0, -1.0),
        angle: -PI / 2.0,
        players: vec2(80.0, 18.0),
        news: vec2(240.0, 13.0),
        pause: vec2(358.0, 46.0),
        spin: vec2(358.0, 176.0),
        knob: vec2(358.0, 300.0),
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

    /// A point of the table, on the screen.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.table + point.rotate(self.turn) * TABLE_SCALE
    }

    /// How far it is from a point of the screen to its edge, in a direction.
    pub fn room(&self, point: Vec2, direction: Vec2) -> f32 {
        let along = |half: f32, from: f32, pace: f32| (half + (half - MARGIN).copysign(pace) - from) / pace;
        min(along(self.centre.x, point.x, direction.x), along(self.centre.y, point.y, direction.y))
    }
}
