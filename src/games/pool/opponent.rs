//! The computer player. Each step it tries one shot on a copy of the table, and keeps the best.

use super::rules::{Verdict, judge};
use super::table::*;
use crate::prelude::*;

/// Shots at each pocket in turn, and then guesses in case none of those is legal.
const AIMED_TRIES: usize = 48;
pub const TRIES: usize = 80;
/// A try is judged after this many steps at most, which bounds the work in one frame.
const MAX_STEPS: u32 = 300;
/// Its hand is this unsteady, in radians: enough to miss long shots.
const AIM_ERROR: f32 = 0.012;

#[derive(Clone, Copy, Default)]
pub struct Opponent {
    pub shot: Shot,
    /// Where it wants the cue ball, which is where it lies unless it is in hand.
    pub cue_ball: Vec2,
    pub tries: usize,
    merit: f32,
}

impl Opponent {
    /// Tries one more shot.
    pub fn think(&mut self, table: &Table, is_in_hand: bool, random: &mut Random) {
        let ball_on = table.lowest();
        let target = table.position(ball_on);
        // The cue ball must arrive where a "ghost ball" touches the target, opposite the pocket.
        let pocket = POCKETS[self.tries % POCKETS.len()];
        let to_pocket = (pocket - target).unit();
        let ghost = target - to_pocket * (2.0 * BALL_RADIUS);
        let behind = ghost - to_pocket * random.range(15.0, 50.0);
        let cue_ball = if is_in_hand && table.is_free(behind, CUE_BALL) { behind } else { table.position(CUE_BALL) };

        let mut direction = (ghost - cue_ball).unit();
        if self.tries >= AIMED_TRIES {
            direction = Vec2::from_angle(random.range(0.0, TAU));
        }
        // A rack is for hitting hard.
        let is_break = (target - FOOT_SPOT).length() < 0.1;
        let power = if is_break { 1.0 } else { random.range(0.25, 0.65) };
        let shot = Shot { direction, power, spin: random.below(3) as f32 - 1.0 };

        let merit = try_shot(table, cue_ball, shot, pocket) + 20.0 * direction.dot(to_pocket);
        if self.tries == 0 || merit > self.merit {
            (self.shot, self.cue_ball, self.merit) = (shot, cue_ball, merit);
        }
        self.tries += 1;
    }

    /// The best shot, as it really comes off the cue.
    pub fn stroke(&self, random: &mut Random) -> Shot {
        let error = Vec2::from_angle(random.range(-AIM_ERROR, AIM_ERROR));
        Shot { direction: self.shot.direction.rotate(error), ..self.shot }
    }
}

/// How well a shot at a pocket turns out.
fn try_shot(table: &Table, cue_ball: Vec2, shot: Shot, pocket: Vec2) -> f32 {
    let (mut future, ball_on) = (table.clone(), table.lowest());
    future.place(CUE_BALL, cue_ball);
    future.strike(shot);
    for _ in 0..MAX_STEPS {
        future.step();
        if future.is_still() || future.outcome.first_hit.is_some_and(|first| first != ball_on) {
            break;
        }
    }
    // It likes the next ball near for itself, and far for the other player.
    let distance = min((future.position(future.lowest()) - future.position(CUE_BALL)).length() / 20.0, 20.0);
    match judge(future.outcome, ball_on) {
        // Only the ball it aimed at counts: a fluke would not survive its unsteady hand.
        Verdict::Win | Verdict::Pot if future.balls[ball_on].pocket == Some(pocket) => 100.0 - distance,
        Verdict::Foul(_) => -100.0,
        _ => distance,
    }
}
