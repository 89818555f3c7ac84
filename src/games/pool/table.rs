//! The table and its balls. (0, 0) is its centre, and the break runs towards +x.

use super::cloth::{Cloth, METRE};
use crate::prelude::*;

pub const BALL_RADIUS: f32 = 5.0;
/// From the centre to the cushions' noses: a seven-foot table.
pub const HALF: Vec2 = vec2(173.0, 87.0);
pub const HEAD_SPOT: Vec2 = vec2(-HALF.x / 2.0, 0.0);
pub const FOOT_SPOT: Vec2 = vec2(HALF.x / 2.0, 0.0);
/// Balls are known by their numbers.
pub const CUE_BALL: usize = 0;
pub const NINE: usize = 9;

pub const POCKETS: [Vec2; 6] =
    [vec2(-177.0, -91.0), vec2(0.0, -97.0), vec2(177.0, -91.0), vec2(-177.0, 91.0), vec2(0.0, 97.0), vec2(177.0, 91.0)];
/// A long cushion and a short one, which the others mirror, with the jaws at their ends.
const CUSHIONS: [[Vec2; 4]; 2] = [
    [vec2(12.5, 97.0), vec2(15.5, 89.0), vec2(155.0, 89.0), vec2(165.0, 97.0)],
    [vec2(183.0, -79.0), vec2(175.0, -69.0), vec2(175.0, 69.0), vec2(183.0, 79.0)],
];
pub const CUSHION_RADIUS: f32 = 2.0;
const CUSHION_RESTITUTION: f32 = 0.85;

/// The diamond, as each ball's row and its half-widths from the middle. The one leads.
const RACK: [(i8, i8); 9] = [(0, 0), (1, -1), (1, 1), (2, -2), (2, 2), (3, -1), (3, 1), (4, 0), (2, 0)];
const GENTLEST_SHOT: f32 = 0.25 * METRE;
const HARDEST_SHOT: f32 = 11.0 * METRE;

/// The most backspin that a cue gives without slipping off, as roll for speed.
const MOST_BACKSPIN: f32 = 1.25;

// Tags, after the balls' numbers.
const CUSHION: u32 = 10;
const POCKET: u32 = 11;

/// A stroke of the cue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    /// A unit vector.
    pub direction: Vec2,
    /// From 0 to 1.
    pub power: f32,
    /// 1 is follow, 0 stun and -1 draw.
    pub spin: f32,
}

/// What the balls have done since the last shot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// The ball that the cue ball met first.
    pub first_hit: Option<usize>,
    /// A bit for each ball that has dropped.
    pub potted: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Ball {
    pub id: BodyId,
    pub roll: Vec2,
    /// The pocket that it lies in.
    pub pocket: Option<Vec2>,
}

#[derive(Clone)]
#[repr(C)] // With the world last, the other fields have offsets that are short to encode.
pub struct Table {
    pub outcome: Outcome,
    /// The most that a ball's speed changed in the last step: against a ball, and a cushion.
    pub knocks: [f32; 2],
    pub balls: [Ball; 10],
    cloth: Cloth,
    pub world: World<34>,
}

/// The six cushions, each as a line from jaw to jaw.
pub fn cushion(index: usize) -> [Vec2; 4] {
    let mirror = vec2([1.0, -1.0][index % 2], if index < 2 { 1.0 } else { -1.0 });
    let mut points = CUSHIONS[index / 4];
    for point in &mut points {
        *point = vec2(point.x * mirror.x, point.y * mirror.y);
    }
    points
}

impl Table {
    /// A table with its balls still to be racked.
    pub fn new(cloth: Cloth) -> Self {
        let (outcome, balls) = Default::default();
        let mut table = Self { outcome, knocks: [0.0; 2], balls, cloth, world: World::new(Vec2::ZERO) };
        table.build();
        table
    }

    #[inline(never)]
    fn build(&mut self) {
        self.world.settings.length_unit = 2.0 * BALL_RADIUS;
        let mut add = |body: Body, restitution: f32, tag: u32| {
            let body = body.restitution(restitution).friction(0.0, 0.0).tag(tag);
            self.world.add(body).expect("the table is valid, and fits the world")
        };
        for (index, &pocket) in POCKETS.iter().enumerate() {
            for ends in cushion(index).windows(2) {
                add(Body::fixed(Shape::capsule(ends[0], ends[1], CUSHION_RADIUS)), CUSHION_RESTITUTION, CUSHION);
            }
            add(Body::sensor(Shape::circle(BALL_RADIUS)).at(pocket), 0.0, POCKET);
        }
        for (number, ball) in self.balls.iter_mut().enumerate() {
            ball.id = add(Body::dynamic(Shape::circle(BALL_RADIUS)), self.cloth.ball_restitution, number as u32);
        }
    }

    /// Racks the balls with gaps a hair wide, so that no two breaks are alike.
    pub fn rack(&mut self, random: &mut Random) {
        self.place(CUE_BALL, HEAD_SPOT + vec2(0.0, random.range(-15.0, 15.0)));
        for (index, &(row, across)) in RACK.iter().enumerate() {
            let offset = vec2(f32::from(row) * 8.67, f32::from(across) * 5.01);
            self.place(index + 1, FOOT_SPOT + offset + vec2(0.0, random.range(-0.01, 0.01)));
        }
    }

    /// Sets a ball down, at rest.
    pub fn place(&mut self, number: usize, position: Vec2) {
        let ball = &mut self.balls[number];
        (ball.roll, ball.pocket) = (Vec2::ZERO, None);
        let body = &mut self.world[ball.id];
        (body.position, body.velocity) = (position, Vec2::ZERO);
    }

    /// Takes a ball out of play, to a shelf beyond the table where it meets nothing.
    pub fn pot(&mut self, number: usize, pocket: Vec2) {
        self.place(number, vec2(20.0 * number as f32, 999.0));
        self.balls[number].pocket = Some(pocket);
        self.outcome.potted |= 1 << number;
    }

    /// Sets a ball down on `spot`, or on the first free place towards the middle of the table.
    pub fn spot(&mut self, number: usize, mut spot: Vec2) {
        let step = -spot.x.signum();
        while !self.is_free(spot, number) {
            spot.x += step;
        }
        self.place(number, spot);
    }

    pub fn position(&self, number: usize) -> Vec2 {
        self.world[self.balls[number].id].position
    }

    /// Whether a ball could lie at `at`: on the cloth, and clear of the others.
    pub fn is_free(&self, at: Vec2, number: usize) -> bool {
        let is_clear = |other| other == number || (self.position(other) - at).length() >= 2.0 * BALL_RADIUS;
        at.x.abs() <= HALF.x - BALL_RADIUS && at.y.abs() <= HALF.y - BALL_RADIUS && (0..self.balls.len()).all(is_clear)
    }

    /// The ball that is on: the lowest left.
    pub fn lowest(&self) -> usize {
        (1..NINE).find(|&number| self.balls[number].pocket.is_none()).unwrap_or(NINE)
    }

    pub fn is_still(&self) -> bool {
        self.balls.iter().all(|ball| ball.roll == Vec2::ZERO && self.world[ball.id].velocity == Vec2::ZERO)
    }

    /// The first ball or cushion in the cue ball's way, and how far it travels to meet it.
    pub fn sight(&self, direction: Vec2) -> (Option<Cast>, f32) {
        let (from, reach) = (self.position(CUE_BALL), 3.0 * HALF.x);
        let cast = self.world.cast_circle(from, from + direction * reach, BALL_RADIUS, |_| true);
        // With nothing in the way it is heading into a pocket, at the table's edge.
        let to_edge = |half: f32, at: f32, pace: f32| (half - at * pace.signum()) / pace.abs();
        let to_pocket = min(to_edge(HALF.x, from.x, direction.x), to_edge(HALF.y, from.y, direction.y));
        (cast, cast.map_or(to_pocket, |cast| cast.fraction * reach))
    }

    pub fn strike(&mut self, shot: Shot) {
        // Squaring gives the gentle shots, which need the finest control, most of the range.
        let speed = GENTLEST_SHOT + (HARDEST_SHOT - GENTLEST_SHOT) * shot.power * shot.power;
        // As a player would, it strikes low enough for stun or draw to last until the first hit.
        let mut spin = shot.spin;
        if spin <= 0.0 {
            spin += self.cloth.stun_spin(speed, self.sight(shot.direction).1);
        }
        let velocity = shot.direction * speed;
        self.world[self.balls[CUE_BALL].id].velocity = velocity;
        self.balls[CUE_BALL].roll = velocity * max(spin, -MOST_BACKSPIN);
        self.outcome = Outcome::default();
    }

    pub fn step(&mut self) {
        // Half of the drag on each side of the move is far truer than all of it on one.
        self.drag();
        let (start, mut nearest) = (self.position(CUE_BALL), f32::MAX);
        let has_hit = self.outcome.first_hit.is_some();
        self.knocks = [0.0; 2];
        let mut hits = self.world.step_with_hits();
        while let Some(hit) = hits.next(&self.world) {
            // The balls were added last, so `b` is always one, and `a` is the cue ball if either is.
            let (a, b) = (&self.world[hit.a], &self.world[hit.b]);
            let (other, number, force) = (a.tag as usize, b.tag as usize, hit.impulse / b.mass());
            let roll = self.balls[number].roll;
            match a.tag {
                // It has dropped, and whatever it met beyond the pocket does not count.
                _ if self.balls[number].pocket.is_some() => {}
                POCKET => self.pot(number, a.position),
                CUSHION => {
                    self.balls[number].roll = Cloth::roll_after_cushion(roll, hit.normal);
                    self.knocks[1] = max(self.knocks[1], force);
                }
                _ => {
                    let lost = self.cloth.rub(roll + self.balls[other].roll, hit.normal, force);
                    self.balls[number].roll -= lost;
                    self.balls[other].roll -= lost;
                    self.knocks[0] = max(self.knocks[0], force);
                    // A step's hits come in no order, so the first is the nearest.
                    let distance = (hit.point - start).length();
                    if other == CUE_BALL && !has_hit && distance < nearest {
                        (self.outcome.first_hit, nearest) = (Some(number), distance);
                    }
                }
            }
        }
        self.drag();
    }

    fn drag(&mut self) {
        for ball in &mut self.balls {
            self.cloth.drag(&mut self.world[ball.id].velocity, &mut ball.roll, STEP / 2.0);
        }
    }
}
