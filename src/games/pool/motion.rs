//! How the balls move: the cloth drags them, and the engine finds their knocks.
//!
//! Time passes in *ticks*. The engine knows nothing of roll, so a tick is cut short at its first knock, for the cloth
//! to take over from there. Each ball's path in a tick is then a straight line.

use super::cloth::Cloth;
use super::geometry::*;
use super::table::{Ball, CUE_BALL, Table};
use crate::prelude::*;

/// The engine's tags, after the balls' numbers.
const CUSHION: usize = 10;
const FIRST_POCKET: usize = 11;
const BODIES: usize = 10 + CUSHIONS.len() + POCKETS.len();
const CUSHION_RESTITUTION: f32 = 0.85;

const LONGEST_TICK_SECONDS: f32 = 0.05;
/// A tick ends before two things that knock would have closed by this much more, 0.3 mm. Knocks that are nearer
/// together than that are simultaneous.
const OVERSHOOT: f32 = 0.05;

impl Table {
    /// Lets a tick pass, and returns its seconds.
    pub fn tick(&mut self) -> f32 {
        let before = *self;
        let mut seconds = LONGEST_TICK_SECONDS;
        loop {
            let allowed = self.advance(seconds);
            if allowed == seconds {
                return seconds;
            }
            *self = before;
            seconds = allowed;
        }
    }

    /// Adds the table to an empty world, with the balls at `pace` times their speed.
    fn add_bodies(&self, world: &mut World<BODIES>, pace: f32) {
        world.settings.length_unit = 2.0 * BALL_RADIUS;
        let mut add = |body: Body, restitution: f32, tag: usize| {
            let body = body.restitution(restitution).friction(0.0, 0.0).tag(tag as u32);
            world.add(body).expect("the table is valid, and fits the world");
        };
        // In most ticks no ball can reach a rail, and the engine is twice as quick without them.
        let reaches_rail = |ball: &Ball| {
            let room = min(CLOTH_REACH.x - ball.position.x.abs(), CLOTH_REACH.y - ball.position.y.abs());
            !ball.is_potted && room < ball.velocity.length() * pace * STEP + OVERSHOOT
        };
        if self.balls.iter().any(reaches_rail) {
            for (index, (&[from, to], &pocket)) in CUSHIONS.iter().zip(&POCKETS).enumerate() {
                add(Body::fixed(Shape::capsule(from, to, CUSHION_RADIUS)), CUSHION_RESTITUTION, CUSHION);
                // A ball meets this post just as its centre comes over the hole.
                add(Body::fixed(Shape::circle(POCKET_RADIUS - BALL_RADIUS)).at(pocket), 0.0, FIRST_POCKET + index);
            }
        }
        for (number, ball) in self.balls.iter().enumerate().filter(|(_, ball)| !ball.is_potted) {
            let body = Body::dynamic(Shape::circle(BALL_RADIUS)).at(ball.position).moving(ball.velocity * pace);
            add(body, self.cloth.ball_restitution, number);
        }
    }

    /// Moves the balls on by `seconds`, and returns as much of that as its knocks allow a tick to last.
    fn advance(&mut self, seconds: f32) -> f32 {
        // Half of the drag on each side of the move is far truer than all of it on one.
        for ball in &mut self.balls {
            self.cloth.drag(&mut ball.velocity, &mut ball.roll, seconds / 2.0);
        }
        // The world's step has one length, so it is the speeds that are scaled to the tick.
        let pace = seconds / STEP;
        let mut world = World::new(Vec2::ZERO);
        self.add_bodies(&mut world, pace);
        let mut hits = world.step_with_hits();

        let (mut allowed, is_first_hit) = (seconds, self.outcome.first_hits == 0);
        (self.click, self.thud) = (0.0, 0.0);
        while let Some(hit) = hits.next(&world) {
            // To lie against something, or to leave it, is not to hit it.
            if hit.speed > 0.0 {
                // The balls were added last, so `b` is always one, and `a` is the cue ball if either is.
                let tag = |id| world.get(id).map_or(0, |body| body.tag as usize);
                let (other, number) = (tag(hit.a), tag(hit.b));
                let (time, speed) = (hit.time * pace, hit.speed / pace);
                // The referee and the preview need the cue ball's first hit exactly, however thin it is.
                let mut overshoot = OVERSHOOT / speed;
                if is_first_hit && other == CUE_BALL {
                    self.outcome.first_hits |= 1 << number;
                    overshoot = OVERSHOOT / self.balls[CUE_BALL].velocity.length();
                }
                if time + overshoot < seconds {
                    allowed = min(allowed, time + overshoot / 2.0);
                }
                self.knock(other, number, hit.normal, speed);
            }
        }

        for body in world.bodies() {
            if let Some(ball) = self.balls.get_mut(body.tag as usize).filter(|ball| !ball.is_potted) {
                ball.course = (body.position - ball.position) / seconds;
                ball.position = body.position;
                ball.velocity = body.velocity / pace;
                self.cloth.drag(&mut ball.velocity, &mut ball.roll, seconds / 2.0);
            }
        }
        allowed
    }

    /// Works out what a hit at `speed` does to the balls' rolls, or which ball it pots.
    fn knock(&mut self, other: usize, number: usize, normal: Vec2, speed: f32) {
        let roll = self.balls[number].roll;
        match other {
            FIRST_POCKET.. => {
                self.balls[number].place(POCKETS[other - FIRST_POCKET]);
                self.balls[number].is_potted = true;
                self.outcome.potted |= 1 << number;
            }
            CUSHION => {
                self.balls[number].roll = Cloth::roll_after_cushion(roll, normal);
                self.thud = max(self.thud, speed);
            }
            _ => {
                let lost = self.cloth.rub(roll + self.balls[other].roll, normal, speed);
                self.balls[number].roll -= lost;
                self.balls[other].roll -= lost;
                self.click = max(self.click, speed);
            }
        }
    }
}
