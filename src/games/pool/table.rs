//! The balls on the table, and how a shot sets them off. `motion` takes them from there.

use super::cloth::{Cloth, METRE};
use super::geometry::*;
use crate::prelude::*;

/// Balls are known by their numbers.
pub const CUE_BALL: usize = 0;
pub const NINE: usize = 9;

/// The diamond, as each ball's row and its half-widths from the middle. The one leads.
const RACK: [(i8, i8); 9] = [(0, 0), (1, -1), (1, 1), (2, -2), (2, 2), (3, -1), (3, 1), (4, 0), (2, 0)];
const GENTLEST_SHOT: f32 = 0.25 * METRE;
const HARDEST_SHOT: f32 = 11.0 * METRE;
/// The most spin that a cue gives without slipping off, as roll for speed.
const MOST_SPIN: f32 = 1.25;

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
    /// The speed of the last tick's hardest knock: against a ball, and a cushion.
    pub click: f32,
    pub thud: f32,
    pub balls: [Ball; 10],
    pub cloth: Cloth,
}

impl Table {
    /// A table with its balls still to be racked.
    pub fn new(cloth: Cloth) -> Self {
        let (outcome, balls) = (Outcome::default(), [Ball::default(); 10]);
        Self { lie: Lie::AtRest, outcome, click: 0.0, thud: 0.0, balls, cloth }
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
        self.balls.iter().all(|ball| ball.roll.length() + ball.velocity.length() == 0.0)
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
}
