//! What pinball and pool share: buttons, the menu, sparks and shaded balls.

mod button;
mod menu;
mod sparks;

pub use button::{BUTTON_SPACING, INK, draw_buttons, is_tapped};
pub use menu::{Menu, draw_controls};
pub use sparks::Sparks;

use crate::prelude::*;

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
