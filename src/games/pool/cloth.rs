//! What the cloth does to a ball, which a flat engine cannot: sliding that turns into rolling.
//!
//! Besides its velocity, each ball has a `roll`: the velocity at which its spin would carry it.
//! While the two differ it slides, and friction draws them together. Follow and draw are just a
//! cue ball whose roll outlasts its velocity.

use crate::prelude::*;

/// Game units in a metre, which makes a ball 10 wide.
pub const METRE: f32 = 175.0;
pub const GRAVITY: f32 = 9.81 * METRE;
/// A force on a solid ball's surface changes its roll this many times as much as its velocity.
const SPIN_GAIN: f32 = 2.5;

/// What a table and its balls are made of.
#[derive(Clone, Copy)]
pub struct Cloth {
    pub sliding_friction: f32,
    pub rolling_friction: f32,
    /// Between two balls.
    pub ball_friction: f32,
    pub ball_restitution: f32,
}

impl Cloth {
    pub const POOL: Self =
        Self { sliding_friction: 0.2, rolling_friction: 0.015, ball_friction: 0.05, ball_restitution: 0.95 };

    /// Lets friction work on a ball for `seconds`.
    pub fn drag(&self, velocity: &mut Vec2, roll: &mut Vec2, seconds: f32) {
        let (slip, most) = (*velocity - *roll, self.sliding_friction * GRAVITY * seconds);
        let until_rolling = slip.length() / (1.0 + SPIN_GAIN);
        let change = slip.unit() * min(until_rolling, most);
        *velocity -= change;
        *roll += change * SPIN_GAIN;
        if until_rolling < most {
            let speed = max(velocity.length() - self.rolling_friction * GRAVITY * seconds, 0.0);
            *velocity = velocity.unit() * speed;
            *roll = *velocity;
        }
    }

    /// The roll that each of two balls loses as they rub, in a hit at `speed`.
    ///
    /// Where they touch, the front of one moves down as the back of the other moves up.
    pub fn rub(&self, total_roll: Vec2, normal: Vec2, speed: f32) -> Vec2 {
        let most = self.ball_friction * speed * (1.0 + self.ball_restitution) / 2.0;
        normal * (SPIN_GAIN * clamp(total_roll.dot(normal) / (2.0 + 2.0 * SPIN_GAIN), -most, most))
    }

    /// A cushion's nose grips a ball above its centre, and stops it rolling into the cushion.
    pub fn roll_after_cushion(roll: Vec2, normal: Vec2) -> Vec2 {
        roll - normal * roll.dot(normal)
    }
}
