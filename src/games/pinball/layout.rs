//! Where things are on the screen. On a phone, a unit here is a CSS pixel.

use crate::prelude::*;

pub const LAUNCH_BUTTON_WIDTH: f32 = 120.0;

/// Places are centres, unless they say otherwise.
pub struct Layout {
    pub size: Vec2,
    /// Where the table's (0, 0) is, and how many units of the screen one of its own takes.
    pub table: Vec2,
    pub table_scale: f32,
    pub card: Vec2,
    pub display: Vec2,
    pub display_height: f32,
    /// Where the ball's number and the best score begin.
    pub corner: Vec2,
    pub score: Vec2,
    pub score_size: f32,
    pub hint_size: f32,
    pub pause_button: Vec2,
    /// Near the middle of the screen, where no flipping thumb lands.
    pub launch_button: Vec2,
}

impl Layout {
    /// The table has the whole height. Beside it stands the display, or a card.
    pub const WIDE: Self = Self {
        size: vec2(580.0, 340.0),
        table: vec2(92.0, 0.0),
        table_scale: 0.85,
        card: vec2(386.0, 170.0),
        display: vec2(386.0, 170.0),
        display_height: 324.0,
        corner: vec2(217.0, 30.0),
        score: vec2(386.0, 112.0),
        score_size: 48.0,
        hint_size: 18.0,
        pause_button: vec2(539.0, 40.0),
        launch_button: vec2(386.0, 301.0),
    };
    pub const UPRIGHT: Self = Self {
        size: vec2(376.0, 664.0),
        table: vec2(178.0, 66.0),
        table_scale: 1.5,
        card: vec2(188.0, 300.0),
        display: vec2(188.0, 34.0),
        display_height: 62.0,
        corner: vec2(14.0, 24.0),
        score: vec2(226.0, 23.0),
        score_size: 27.0,
        hint_size: 13.0,
        pause_button: vec2(343.0, 34.0),
        launch_button: vec2(178.0, 470.0),
    };

    pub fn current() -> &'static Self {
        if window_size().x > window_size().y { &Self::WIDE } else { &Self::UPRIGHT }
    }
}
