//! A ball as the eye follows it: gliding between ticks, turning over, and sinking into its pocket.

use super::geometry::BALL_RADIUS;
use super::table::Ball;
use crate::prelude::*;

/// A ball has a spot on each side. One rolls out of sight, this far from the top, as the other comes up.
pub const QUARTER_TURN: f32 = BALL_RADIUS * PI / 2.0;
/// Below this roll the spot drifts to the top, so that a ball at rest can be read.
const SETTLING_ROLL: f32 = 12.0;
/// The share of the way that a ball goes in a step, when it is carried or sinks.
const GLIDE: f32 = 0.35;
/// A ball takes this long to sink out of sight.
const SINK_SECONDS: f32 = 0.45;
/// The depth at which the eye has left the pocket.
const GONE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub struct Figure {
    pub position: Vec2,
    /// Its move in the last step.
    pub moved: Vec2,
    /// The way over its surface from the top to its spot.
    pub spot: Vec2,
    /// 0 on the cloth, and 1 once it has sunk out of sight.
    pub depth: f32,
}

impl Figure {
    /// Follows a ball for a step. The table's clock is `seconds_ahead` of the screen's.
    pub fn follow(&mut self, ball: &Ball, seconds_ahead: f32) {
        self.moved = ball.position - self.position;
        if ball.velocity == Vec2::ZERO {
            self.moved *= GLIDE;
        } else {
            self.moved -= ball.course * seconds_ahead;
        }
        self.position += self.moved;

        self.spot += ball.roll * STEP;
        if self.spot.length() > QUARTER_TURN {
            self.spot = self.spot.unit() * -QUARTER_TURN;
        }
        if ball.roll.length() < SETTLING_ROLL {
            self.spot *= 0.9;
        }
        self.depth = if ball.is_potted { min(self.depth + STEP / SINK_SECONDS, GONE) } else { 0.0 };
    }

    /// Whether it is dropping, or has only just gone.
    pub fn is_sinking(&self) -> bool {
        self.depth > 0.0 && self.depth < GONE
    }
}
