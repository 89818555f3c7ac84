//! The computer player. Each step it tries one shot on a copy of the table, and keeps the best.

use super::geometry::{BALL_RADIUS, HALF, POCKETS};
use super::rules::Verdict;
use super::table::{CUE_BALL, Shot, Table};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Strength {
    /// How many shots it considers.
    pub tries: u32,
    /// How unsteady its hand is, in radians.
    pub aim_error: f32,
    /// How much it cares for the shot that it leaves: position for itself, safety against the other.
    pub foresight: f32,
}

/// Easy, medium and hard.
pub const STRENGTHS: [Strength; 3] = [
    Strength { tries: 20, aim_error: 0.06, foresight: 0.0 },
    Strength { tries: 70, aim_error: 0.008, foresight: 0.0 },
    Strength { tries: 120, aim_error: 0.002, foresight: 1.0 },
];

/// A try is judged after this many ticks at most, which bounds the work in one frame.
const MOST_TICKS: u32 = 200;
/// It aims this far in front of a pocket's centre, between the jaws.
const POCKET_MOUTH: f32 = 7.0;
/// A straight pot is half as easy when the two balls' journeys multiply to this.
const HALF_EASE_AREA: f32 = 12_000.0;
/// What it is worth to leave itself the easiest pot, and the other player none, where a sure pot is worth 1.
const POSITION_WORTH: f32 = 2.0;
const SAFETY_WORTH: f32 = 0.1;
/// Below that of any legal shot.
const FOUL_MERIT: f32 = -2.0;

#[derive(Clone, Copy, Default)]
pub struct Opponent {
    /// The best so far.
    pub shot: Shot,
    /// Where it wants the cue ball, which is where it lies unless it is in hand.
    pub cue_ball: Vec2,
    pub tries: u32,
    merit: f32,
}

impl Opponent {
    /// Tries one more shot.
    pub fn think(&mut self, table: &Table, strength: &Strength, random: &mut Random) {
        let (mut future, pocket) = (*table, POCKETS[random.below(POCKETS.len())]);
        let mut aim = ghost_ball(table, pocket);
        future.move_cue_ball(aim + (aim - table.target()) * random.range(2.0, 5.0));
        let (cue_ball, ease) = (future.cue_ball(), ease_of_pot(&future, pocket));
        if ease == 0.0 {
            // With no pot there, it tries some other part of the ball, or some way off a cushion.
            let scatter = if self.tries.is_multiple_of(2) { 2.0 * BALL_RADIUS } else { 1000.0 };
            aim = table.target() + Vec2::from_angle(random.range(0.0, TAU)) * scatter;
        }
        let direction = (aim - cue_ball).unit();
        let shot = Shot { direction, power: random.range(0.15, 0.55), spin: random.range(-1.0, 1.0) };

        if self.tries == 0 {
            self.merit = f32::MIN;
        }
        self.tries += 1;
        let pot_merit = |next_ease: f32| ease * (1.0 + POSITION_WORTH * strength.foresight * next_ease);
        let safety_merit = |next_ease: f32| strength.foresight * (SAFETY_WORTH - next_ease);
        // Most tries could not beat the best however they ended, and need not be played.
        if max(pot_merit(1.0), safety_merit(0.0)) <= self.merit {
            return;
        }
        let next_ease = play_out(&mut future, &shot);
        // Only the pot that it meant counts: a fluke would not survive its unsteady hand.
        let is_as_meant = future.balls[table.lowest()].position == pocket;
        let merit = match future.outcome.verdict() {
            Verdict::Foul(_) => FOUL_MERIT,
            Verdict::Win if is_as_meant => pot_merit(1.0),
            Verdict::Pot if is_as_meant => pot_merit(next_ease),
            _ => safety_merit(next_ease),
        };
        if merit > self.merit {
            (self.shot, self.cue_ball, self.merit) = (shot, cue_ball, merit);
        }
    }

    /// The best shot, as it really comes off the cue.
    pub fn stroke(&self, strength: &Strength, random: &mut Random) -> Shot {
        let mut shot = self.shot;
        shot.turn(random.range(-strength.aim_error, strength.aim_error));
        shot
    }
}

/// Plays a shot, and returns the ease of the best pot that it leaves.
fn play_out(table: &mut Table, shot: &Shot) -> f32 {
    table.strike(shot);
    for _ in 0..MOST_TICKS {
        table.tick();
        if table.is_still() || table.outcome.has_hit_wrong_ball() {
            break;
        }
    }
    POCKETS.iter().fold(0.0, |best, &pocket| max(best, ease_of_pot(table, pocket)))
}

/// Where the cue ball must arrive, to send the ball on to `pocket`.
fn ghost_ball(table: &Table, pocket: Vec2) -> Vec2 {
    let target = table.target();
    let squarely_in = vec2(pocket.x / HALF.x, pocket.y / HALF.y).unit();
    target - (pocket - squarely_in * POCKET_MOUTH - target).unit() * (2.0 * BALL_RADIUS)
}

/// From 1 for a short, straight pot of the ball on, to 0 for one that is blocked, if only by that ball itself.
pub fn ease_of_pot(table: &Table, pocket: Vec2) -> f32 {
    let (cue_ball, ghost, target) = (table.cue_ball(), ghost_ball(table, pocket), table.target());
    if !table.is_clear(CUE_BALL, cue_ball, ghost) || !table.is_clear(table.lowest(), target, pocket) {
        return 0.0;
    }
    let (to_ghost, to_pocket) = (ghost - cue_ball, pocket - target);
    to_ghost.unit().dot(to_pocket.unit()) / (1.0 + to_ghost.length() * to_pocket.length() / HALF_EASE_AREA)
}
