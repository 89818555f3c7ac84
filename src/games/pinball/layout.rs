//! Where things are on the screen. On a phone, a unit here is a CSS pixel.

use crate::prelude::*;

pub const LAUNCH_BUTTON_WIDTH: f32 = 144.0;
/// How many units of the screen one of the table's takes, and how high that makes the table.
pub const TABLE_SCALE: f32 = 1.68;
const TABLE_HEIGHT: f32 = 598.0;

/// Places are centres, unless they say otherwise.
pub struct Layout {
    pub size: Vec2,
    /// Where the table's (0, 0) is, when its top is in view.
    table: Vec2,
    /// The display's place and scale; then its size and what stands on it, before that scale.
    pub display: Vec2,
    pub display_scale: f32,
    pub display_size: Vec2,
    pub headline: Vec2,
    pub hint: Vec2,
    pub corner: Vec2,
    /// Where the title names the controls.
    pub help: Vec2,
    pub pause_button: Vec2,
    /// Near the middle of the screen, where no flipping thumb lands.
    pub launch_button: Vec2,
}

impl Layout {
    /// The display is a strip above the table.
    pub const UPRIGHT: Self = Self {
        size: vec2(376.0, 664.0),
        table: vec2(176.0, 66.0),
        display: vec2(162.0, 33.0),
        display_scale: 1.0,
        display_size: vec2(318.0, 60.0),
        headline: vec2(60.0, -9.0),
        hint: vec2(60.0, 16.0),
        corner: vec2(-93.0, -11.0),
        help: vec2(188.0, 250.0),
        pause_button: vec2(349.0, 25.0),
        launch_button: vec2(176.0, 470.0),
    };
    /// A phone on its side shows part of the table at full size, and follows the ball.
    const SIDEWAYS: Self = Self {
        size: vec2(760.0, 340.0),
        table: vec2(368.0, 0.0),
        display: vec2(95.0, 100.0),
        display_scale: 1.0,
        display_size: vec2(180.0, 140.0),
        headline: vec2(0.0, -38.0),
        hint: vec2(0.0, -6.0),
        corner: vec2(0.0, 26.0),
        help: vec2(665.0, 128.0),
        pause_button: vec2(665.0, 30.0),
        launch_button: vec2(368.0, 150.0),
    };
    const WIDE: Self = Self {
        size: vec2(880.0, 604.0),
        table: vec2(428.0, 3.0),
        display: vec2(125.0, 302.0),
        display_scale: 1.25,
        help: vec2(755.0, 302.0),
        pause_button: vec2(665.0, 30.0),
        launch_button: vec2(428.0, 410.0),
        ..Self::SIDEWAYS
    };

    pub fn current() -> &'static Self {
        match window_size() {
            Vec2 { x, y } if x < 1.3 * y => &Self::UPRIGHT,
            Vec2 { y, .. } if y < 500.0 => &Self::SIDEWAYS,
            _ => &Self::WIDE,
        }
    }

    /// Where the table's (0, 0) is, with its height `focus` as near to the middle as its ends allow.
    pub fn table_origin(&self, focus: f32) -> Vec2 {
        vec2(self.table.x, clamp(self.size.y / 2.0 - TABLE_SCALE * focus, self.size.y - TABLE_HEIGHT, self.table.y))
    }
}
