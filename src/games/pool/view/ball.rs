//! Draws a glossy ball, lit from the top left.

use super::IVORY;
use crate::games::pool::figure::QUARTER_TURN;
use crate::games::pool::geometry::BALL_RADIUS;
use crate::games::pool::table::{CUE_BALL, NINE};
use crate::prelude::*;

/// By number. The nine is the one's colour, between two white caps.
const COLORS: [Color; 10] = [
    IVORY,
    Color(0xffc21a),
    Color(0x1f5fe0),
    Color(0xff2c2c),
    Color(0x8a3cd0),
    Color(0xff8a1a),
    Color(0x40c020),
    Color(0x6b3618),
    Color(0x1c1c24),
    Color(0xffc21a),
];
const SHADE: Color = Color(0x50_000018);
/// Where the light falls on it.
const LIT: Vec2 = vec2(-2.0, -2.3);

/// Its spot is rolled `spot` away from the top.
pub fn draw(canvas: &Canvas, number: usize, at: Vec2, angle: f32, scale: f32, spot: Vec2) {
    canvas.transformed(at, angle, scale, || {
        canvas.circle(Vec2::ZERO, BALL_RADIUS, COLORS[number]);
        draw_markings(canvas, number, spot);
        canvas.circle(Vec2::ZERO, BALL_RADIUS, Gradient::radial(LIT, 2.2 * BALL_RADIUS, SHADE.alpha(0.0), SHADE));
        canvas.circle(Vec2::ZERO, BALL_RADIUS, Gradient::radial(LIT, 2.2, Color::WHITE, Color::WHITE.alpha(0.0)));
    });
}

fn draw_markings(canvas: &Canvas, number: usize, spot: Vec2) {
    // The spot shrinks as it turns away, and so never leaves the ball's outline.
    let (at, facing) = (spot * 0.6, 1.0 - spot.dot(spot) / (QUARTER_TURN * QUARTER_TURN));
    if number == NINE {
        canvas.arc(Vec2::ZERO, 4.2, 1.0, PI - 1.0, 1.6, IVORY);
        canvas.arc(Vec2::ZERO, 4.2, 1.0 - PI, -1.0, 1.6, IVORY);
    }
    if number == CUE_BALL {
        canvas.circle(at, facing, COLORS[3]);
    } else {
        canvas.circle(at, 2.9 * facing, IVORY);
        canvas.text(number, at, 5.5, Color::BLACK.alpha(3.0 * facing - 2.0));
    }
}
