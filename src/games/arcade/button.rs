//! Buttons on the canvas. Each is known by its centre, and they all have one size.

use crate::prelude::*;

pub const INK: Color = Color(0xd5dcf0);
/// From one button in a row to the next. A finger may land anywhere between.
pub const BUTTON_SPACING: Vec2 = vec2(54.0, 0.0);
const REACH_Y: f32 = 11.0;

pub fn is_tapped(input: &Input, centre: Vec2) -> bool {
    input.pointers().any(|pointer| {
        let offset = pointer.position - centre;
        pointer.button.pressed() && offset.x.abs() < BUTTON_SPACING.x / 2.0 && offset.y.abs() < REACH_Y
    })
}

/// Draws a row of buttons from `first`. The one at index `chosen`, if any, is lit.
pub fn draw_buttons(canvas: &Canvas, first: Vec2, labels: &[&str], chosen: usize) {
    let (mut centre, half) = (first, vec2(18.0, 0.0));
    for (index, &label) in labels.iter().enumerate() {
        let (face, ink) = if index == chosen { (INK, Color::BLACK) } else { (INK.alpha(0.13), INK) };
        canvas.line(centre - half, centre + half, 13.0, face);
        canvas.text(label, centre, 7.0, ink);
        centre += BUTTON_SPACING;
    }
}
