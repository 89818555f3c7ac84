//! The balls on the table, and how a shot moves them.
//!
//! Time passes in *ticks*, which shorten as a ball nears anything and end just after it arrives.
//! So each knock has a tick to itself: the referee sees the knocks in order, the preview finds its
//! corners, and a ball that meets nothing is followed cheaply.

use super::cloth::{Cloth, METRE};
use super::geometry::*;
use crate::prelude::*;

/// Balls are known by their numbers.
pub const CUE_BALL: usize = 0;
pub const NINE: usize = 9;
/// The cushions' tag, after the balls' numbers.
const CUSHION: usize = 10;
const CUSHION_RESTITUTION: f32 = 0.85;

/// The diamond, as each ball's row and its half-widths from the middle. The one leads.
const RACK: [(i8, i8); 9] = [(0, 0), (1, -1), (1, 1), (2, -2), (2, 2), (3, -1), (3, 1), (4, 0), (2, 0)];
const GENTLEST_SHOT: f32 = 0.25 * METRE;
const HARDEST_SHOT: f32 = 11.0 * METRE;
/// The most spin that a cue gives without slipping off, as roll for speed.
const MOST_SPIN: f32 = 1.25;

const LONGEST_TICK_SECONDS: f32 = 0.05;
/// A tick closes at most this share of any gap, and this many units more. Two knocks that are
/// closer together than that, 0.3 mm, are simultaneous.
const TICK_SHARE: f32 = 0.9;
const TICK_OVERSHOOT: f32 = 0.05;

/// A stroke of the cue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    /// A unit vector.
    pub direction: Vec2,
    /// From 0 to 1.
    pub power: f32,
    /// From -1 for draw to 1 for follow. 0 is the middle of the ball.
    pub spin: f32,
}

impl Shot {
    pub fn turn(&mut self, angle: f32) {
        self.direction = self.direction.rotate(Vec2::from_angle(angle)).unit();
    }
}

/// How the cue ball lies as a turn is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lie {
    /// Where the last shot left it.
    AtRest,
    /// Free to move behind the head string.
    Break,
    /// After a foul, waiting to be set down anywhere.
    InHand,
    /// Set down, and free to be picked up again.
    Placed,
}

/// What the balls have done since the last shot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The lowest ball, as the shot was struck.
    pub ball_on: usize,
    /// A bit for each ball that the cue ball met first: one, unless it met several at once.
    pub first_hits: u32,
    /// Where the cue ball was then.
    pub first_hit_from: Vec2,
    /// A bit for each ball that has dropped.
    pub potted: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Ball {
    /// A potted ball lies in its pocket.
    pub position: Vec2,
    pub velocity: Vec2,
    pub roll: Vec2,
    /// Its mean velocity over the last tick.
    pub course: Vec2,
    pub is_potted: bool,
}

impl Ball {
    /// Sets it down, at rest.
    pub fn place(&mut self, position: Vec2) {
        (self.position, self.velocity, self.roll, self.is_potted) = (position, Vec2::ZERO, Vec2::ZERO, false);
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub lie: Lie,
    pub outcome: Outcome,
    /// The most that a ball's speed changed in the last tick: against a ball, and a cushion.
    pub click: f32,
    pub thud: f32,
    pub balls: [Ball; 10],
    cloth: Cloth,
}

impl Table {
    /// A table with its balls still to be racked.
    pub fn new(cloth: Cloth) -> Self {
        let (outcome, balls) = Default::default();
        Self { lie: Lie::AtRest, outcome, click: 0.0, thud: 0.0, balls, cloth }
    }

    /// The cushions and the balls on the cloth, as the engine's bodies, moving at `pace` times their speed.
    pub fn world(&self, pace: f32) -> World<16> {
        let mut world = World::new(Vec2::ZERO);
        world.settings.length_unit = 2.0 * BALL_RADIUS;
        let mut add = |body: Body, restitution: f32, tag: usize| {
            let body = body.restitution(restitution).friction(0.0, 0.0).tag(tag as u32);
            world.add(body).expect("the table is valid, and fits the world");
        };
        for &[from, to] in &CUSHIONS {
            add(Body::fixed(Shape::capsule(from, to, CUSHION_RADIUS)), CUSHION_RESTITUTION, CUSHION);
        }
        for (number, ball) in self.balls.iter().enumerate().filter(|(_, ball)| !ball.is_potted) {
            let body = Body::dynamic(Shape::circle(BALL_RADIUS)).at(ball.position).moving(ball.velocity * pace);
            add(body, self.cloth.ball_restitution, number);
        }
        world
    }

    /// Racks the balls with gaps a hair wide, so that no two breaks are alike.
    pub fn rack(&mut self, random: &mut Random) {
        self.lie = Lie::Break;
        self.balls[CUE_BALL].place(HEAD_SPOT + vec2(-10.0, random.range(-15.0, 15.0)));
        for (index, &(row, across)) in RACK.iter().enumerate() {
            let offset = vec2(f32::from(row) * 8.67, f32::from(across) * 5.01 + random.range(-0.01, 0.01));
            self.balls[index + 1].place(FOOT_SPOT + offset);
        }
    }

    /// Whether ball `number` could roll from one place to another, and push no other ball.
    pub fn is_clear(&self, number: usize, from: Vec2, to: Vec2) -> bool {
        const TOUCHING: f32 = 2.0 * BALL_RADIUS - 0.001;
        self.balls.iter().enumerate().all(|(other, ball)| {
            other == number || ball.is_potted || offset_to_line(ball.position, from, to).length() > TOUCHING
        })
    }

    /// Sets the cue ball down as near to `wanted` as the cloth and its lie allow, unless another ball is there.
    pub fn move_cue_ball(&mut self, wanted: Vec2) {
        let most_x = match self.lie {
            Lie::AtRest => return,
            Lie::Break => HEAD_SPOT.x,
            Lie::InHand | Lie::Placed => CLOTH_REACH.x,
        };
        let at = vec2(clamp(wanted.x, -CLOTH_REACH.x, most_x), clamp(wanted.y, -CLOTH_REACH.y, CLOTH_REACH.y));
        if self.is_clear(CUE_BALL, at, at) {
            self.balls[CUE_BALL].position = at;
        }
    }

    pub fn cue_ball(&self) -> Vec2 {
        self.balls[CUE_BALL].position
    }

    /// The ball that is on: the lowest left.
    pub fn lowest(&self) -> usize {
        (1..NINE).find(|&number| !self.balls[number].is_potted).unwrap_or(NINE)
    }

    /// Where that ball is.
    pub fn target(&self) -> Vec2 {
        self.balls[self.lowest()].position
    }

    /// The direction from the cue ball to it.
    pub fn towards_target(&self) -> Vec2 {
        (self.target() - self.cue_ball()).unit()
    }

    pub fn is_still(&self) -> bool {
        self.balls.iter().all(|ball| ball.roll == Vec2::ZERO && ball.velocity == Vec2::ZERO)
    }

    pub fn strike(&mut self, shot: &Shot) {
        // Squaring gives the gentle shots, which need the finest control, most of the range.
        let speed = GENTLEST_SHOT + (HARDEST_SHOT - GENTLEST_SHOT) * shot.power * shot.power;
        let cue_ball = &mut self.balls[CUE_BALL];
        cue_ball.velocity = shot.direction * speed;
        cue_ball.roll = cue_ball.velocity * (shot.spin * MOST_SPIN);
        self.lie = Lie::AtRest;
        self.outcome = Outcome { ball_on: self.lowest(), ..Outcome::default() };
    }

    /// Lets a tick pass, and returns its seconds.
    pub fn tick(&mut self) -> f32 {
        let seconds = self.tick_seconds();
        // The world's step has one length, so it is the speeds that are scaled to the tick.
        let pace = seconds / STEP;
        for ball in &mut self.balls {
            // Half of the drag on each side of the move is far truer than all of it on one.
            self.cloth.drag(&mut ball.velocity, &mut ball.roll, seconds / 2.0);
        }
        let mut world = self.world(pace);
        self.collide(&mut world, pace);
        for body in world.bodies() {
            let number = body.tag as usize;
            let Some(ball) = self.balls.get_mut(number) else { continue };
            ball.course = (body.position - ball.position) / seconds;
            (ball.position, ball.velocity) = (body.position, body.velocity / pace);
            self.cloth.drag(&mut ball.velocity, &mut ball.roll, seconds / 2.0);
            for &pocket in &POCKETS {
                if (pocket - ball.position).length() < POCKET_RADIUS {
                    ball.place(pocket);
                    ball.is_potted = true;
                    self.outcome.potted |= 1 << number;
                }
            }
        }
        seconds
    }

    fn tick_seconds(&self) -> f32 {
        let mut seconds = LONGEST_TICK_SECONDS;
        let mut approach = |offset: Vec2, velocity: Vec2, reach: f32| {
            let distance = TICK_SHARE * (offset.length() - reach).abs() + TICK_OVERSHOOT;
            let speed = velocity.dot(offset.unit());
            if speed * seconds > distance {
                seconds = distance / speed;
            }
        };
        for ball in self.balls.iter().filter(|ball| ball.velocity != Vec2::ZERO) {
            for other in self.balls.iter().filter(|other| !other.is_potted) {
                approach(other.position - ball.position, ball.velocity - other.velocity, 2.0 * BALL_RADIUS);
            }
            for (&[from, to], &pocket) in CUSHIONS.iter().zip(&POCKETS) {
                approach(offset_to_line(ball.position, from, to), ball.velocity, BALL_RADIUS + CUSHION_RADIUS);
                approach(pocket - ball.position, ball.velocity, POCKET_RADIUS);
            }
        }
        seconds
    }

    /// Steps the world, and works out what its hits do to the balls' rolls and to the outcome.
    fn collide(&mut self, world: &mut World<16>, pace: f32) {
        let is_first = self.outcome.first_hits == 0;
        (self.click, self.thud) = (0.0, 0.0);
        let mut hits = world.step_with_hits();
        while let Some(hit) = hits.next(world) {
            // The balls were added last, so `b` is always one, and `a` is the cue ball if either is.
            let (a, b) = (&world[hit.a], &world[hit.b]);
            let (other, number, speed_change) = (a.tag as usize, b.tag as usize, hit.impulse / b.mass() / pace);
            let roll = self.balls[number].roll;
            // To lie against something, or to leave it, is not to hit it.
            if speed_change <= 0.0 {
                continue;
            }
            if other == CUSHION {
                self.balls[number].roll = Cloth::roll_after_cushion(roll, hit.normal);
                self.thud = max(self.thud, speed_change);
            } else {
                let lost = self.cloth.rub(roll + self.balls[other].roll, hit.normal, speed_change);
                self.balls[number].roll -= lost;
                self.balls[other].roll -= lost;
                self.click = max(self.click, speed_change);
                if other == CUE_BALL && is_first {
                    self.outcome.first_hits |= 1 << number;
                    self.outcome.first_hit_from = hit.point - hit.normal * BALL_RADIUS;
                }
            }
        }
    }
}
