//! Cards and buttons. Their sizes suit a game whose unit is at least one CSS pixel on a phone.

use crate::prelude::*;

/// The least size of what a player must read, and of what a finger must hit.
pub const TEXT_SIZE: f32 = 13.0;
pub const TARGET_SIZE: f32 = 44.0;

/// It fits an upright phone.
pub const CARD_WIDTH: f32 = 370.0;
/// From a card's top to the middle of its heading, and from its bottom to the middle of its buttons.
const MARGIN: f32 = 33.0;
const ROW_WIDTH: f32 = 356.0;
/// A lone button keeps away from the edges of the screen, where thumbs are.
const WIDEST_BUTTON: f32 = 130.0;
const BUTTON_GAP: f32 = 6.0;
const PAPER: Color = Color(0x0b0a14);

/// A heading, room for the game to draw in, and a row of one to four buttons.
#[derive(Clone, Copy)]
pub struct Card {
    /// Without one the card has no sheet either, so its buttons stand on the game.
    pub heading: &'static str,
    pub buttons: &'static [&'static str],
    /// The heading and the buttons take 60 each. Up to 324 fits a phone on its side.
    pub height: f32,
}

impl Card {
    /// The centre and the width of a button, on a card that is centred on `centre`.
    pub(super) fn button(&self, centre: Vec2, index: usize) -> (Vec2, f32) {
        let count = self.buttons.len() as f32;
        let share = min(ROW_WIDTH / count, WIDEST_BUTTON);
        (centre + vec2((index as f32 + 0.5 - count / 2.0) * share, self.height / 2.0 - MARGIN), share - BUTTON_GAP)
    }

    pub(super) fn draw(&self, canvas: &Canvas, centre: Vec2, focus: usize, accent: Color) {
        if !self.heading.is_empty() {
            draw_panel(canvas, centre, vec2(CARD_WIDTH, self.height), accent);
        }
        canvas.text(self.heading, centre - vec2(0.0, self.height / 2.0 - MARGIN), 32.0, accent);
        for (index, label) in self.buttons.iter().enumerate() {
            let (at, width) = self.button(centre, index);
            draw_button(canvas, label, at, width, accent.alpha(if index == focus { 0.75 } else { 0.2 }));
        }
    }
}

/// Draws a dark sheet with a thin border.
pub fn draw_panel(canvas: &Canvas, centre: Vec2, size: Vec2, border: Color) {
    canvas.rounded_rect(centre, size, 15.0, border);
    canvas.rounded_rect(centre, size - vec2(2.0, 2.0), 14.0, PAPER);
}

/// Draws a button that is `width` wide and `TARGET_SIZE` high.
pub fn draw_button(canvas: &Canvas, label: &str, centre: Vec2, width: f32, face: Color) {
    // Some browsers draw nothing for a line of no length.
    let half = vec2((width - TARGET_SIZE) / 2.0 + 0.01, 0.0);
    canvas.line(centre - half, centre + half, TARGET_SIZE, PAPER);
    canvas.line(centre - half, centre + half, TARGET_SIZE, face);
    canvas.text(label, centre, TEXT_SIZE + 1.0, Color::WHITE);
}

/// Whether `point` lies on such a button.
pub fn is_on_button(point: Vec2, centre: Vec2, width: f32) -> bool {
    (point.x - centre.x).abs() <= width / 2.0 && (point.y - centre.y).abs() <= TARGET_SIZE / 2.0
}
