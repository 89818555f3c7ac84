//! The points that rise from a shot. Quick shots share one sum, since several would overlap.

use crate::prelude::*;

const SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct Popup {
    pub points: u32,
    at: Vec2,
    /// From 1 when new to 0 when gone.
    life: f32,
}

impl Popup {
    pub fn add(&mut self, points: u32, at: Vec2) {
        *self = Self { points: self.points + points, at, life: 1.0 };
    }

    pub fn update(&mut self) {
        self.life -= STEP / SECONDS;
        if self.life <= 0.0 {
            self.points = 0;
        }
    }

    pub fn draw(&self, canvas: &Canvas) {
        if self.points > 0 {
            let above = self.at + vec2(0.0, 14.0 * self.life - 26.0);
            canvas.glow(above, 24.0, Color::BLACK.alpha(2.0 * self.life));
            canvas.text(Thousands(self.points), above, 10.0, Color::WHITE.alpha(3.0 * self.life));
        }
    }
}
