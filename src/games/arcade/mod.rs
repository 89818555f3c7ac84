//! What pinball and pool share: the shell around play, its cards and buttons, sparks and shaded balls.

mod card;
mod shell;
mod sparks;

pub use card::{CARD_WIDTH, Card, TARGET_SIZE, TEXT_SIZE, draw_button, draw_panel, is_on_button};
pub use shell::{Request, Shell, is_wide, key_or_pad};
pub use sparks::Sparks;

use crate::prelude::*;

/// The colour of plain text.
pub const INK: Color = Color(0xd5dcf0);

/// Draws a glossy ball, lit from the top left. `markings` is drawn on it, under the light.
pub fn draw_ball(canvas: &Canvas, at: Vec2, radius: f32, color: Color, markings: impl FnOnce()) {
    let lit = at - vec2(0.35, 0.4) * radius;
    canvas.circle(at, radius, color);
    markings();
    canvas.circle(at, radius, Gradient::radial(lit, 2.2 * radius, SHADE.alpha(0.0), SHADE));
    canvas.glow(lit - vec2(0.1, 0.1) * radius, 0.45 * radius, Color::WHITE);
}

/// Draws the shadow that a ball at `at` casts, away from the light.
pub fn draw_shadow(canvas: &Canvas, at: Vec2, radius: f32) {
    canvas.glow(at + vec2(0.3, 0.4) * radius, 1.5 * radius, Color::BLACK.alpha(0.9));
}

const SHADE: Color = Color(0x50_000018);
