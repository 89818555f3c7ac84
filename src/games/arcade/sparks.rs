//! Bursts of sparks.
//!
//! Only a burst's age is kept. Its sparks are worked out as it is drawn, from a seed.

use crate::prelude::*;

const SECONDS: f32 = 0.8;
const SPARKS_PER_BURST: u32 = 12;
/// How far the fastest spark flies, in game units.
const SPREAD: f32 = 34.0;

#[derive(Clone, Copy, Default)]
struct Burst {
    at: Vec2,
    color: Color,
    /// From 1 when new to 0 when gone.
    life: f32,
}

#[derive(Default)]
pub struct Sparks {
    /// A new burst replaces the oldest.
    bursts: [Burst; 16],
    count: usize,
}

impl Sparks {
    pub fn burst(&mut self, at: Vec2, color: Color) {
        self.count += 1;
        self.bursts[self.count % self.bursts.len()] = Burst { at, color, life: 1.0 };
    }

    pub fn update(&mut self) {
        for burst in &mut self.bursts {
            burst.life -= STEP / SECONDS;
        }
    }

    pub fn draw(&self, canvas: &Canvas) {
        for &Burst { at, color, life } in self.bursts.iter().filter(|burst| burst.life > 0.0) {
            let (mut random, fade) = (Random::new(at.x.to_bits()), life * life * life);
            canvas.glow(at, SPREAD * fade, color.alpha(0.6));
            for _ in 0..SPARKS_PER_BURST {
                let flight = Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.3, 1.0) * SPREAD;
                let head = at + flight * (1.0 - fade);
                canvas.line(head, head + flight * (0.2 * fade), 1.0, color.alpha(2.0 * fade));
            }
        }
    }
}
