//! The stars round the table. A light show is the same stars, in a rush.

use crate::prelude::*;

const CENTRE: Vec2 = vec2(7.0, 160.0);
const STARS: i32 = 120;
const REACH: f32 = 400.0;
/// A star's streak covers its path for this long.
const STREAK_SECONDS: f32 = 0.2;

/// They move outwards at `motion.x` sweeps a second, and round at `motion.y` radians.
pub fn draw(canvas: &Canvas, seconds: f32, motion: Vec2, color: Color) {
    for star in 0..STARS {
        // Whole squares, taken as radians, scatter with no pattern.
        let (phase, angle) =
            (star as f32 / STARS as f32 + motion.x * seconds, (star * star) as f32 + motion.y * seconds);
        let share = phase - phase.floor();
        let arm = Vec2::from_angle(angle) * (REACH * share);
        canvas.line(CENTRE + arm, CENTRE + arm + arm.rotate(motion * STREAK_SECONDS), 0.5 + share, color);
    }
}
