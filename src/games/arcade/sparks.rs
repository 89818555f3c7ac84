//! Bursts of sparks, with the points that they scored rising above the latest.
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
    /// The latest burst that scored. One sum shows there, since several scores would overlap.
    scorer: Burst,
    points: u32,
}

impl Sparks {
    pub fn burst(&mut self, at: Vec2, color: Color, points: u32) {
        let burst = Burst { at, color, life: 1.0 };
        self.count += 1;
        self.bursts[self.count % self.bursts.len()] = burst;
        if points > 0 {
            self.scorer = burst;
            self.points += points;
        }
    }

    pub fn update(&mut self) {
        for burst in &mut self.bursts {
            burst.life -= STEP / SECONDS;
        }
        self.scorer.life -= STEP / SECONDS;
        if self.scorer.life <= 0.0 {
            self.points = 0;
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
        if self.points > 0 {
            let Burst { at, life, .. } = self.scorer;
            canvas.text(self.points, at + vec2(0.0, 14.0 * life - 26.0), 9.0, Color::WHITE.alpha(3.0 * life));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_add_up_at_the_latest_scoring_burst_until_it_fades() {
        let mut sparks = Sparks::default();
        for (x, points) in [(1.0, 250), (2.0, 500), (3.0, 0)] {
            sparks.burst(vec2(x, 0.0), Color::WHITE, points);
            sparks.update();
        }
        assert_eq!((sparks.points, sparks.scorer.at.x), (750, 2.0));
        (0..(SECONDS / STEP) as u32).for_each(|_| sparks.update());
        assert_eq!(sparks.points, 0);
    }
}
