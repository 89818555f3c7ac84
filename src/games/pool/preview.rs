//! Where a shot will go. It is played on a copy of the table, so the lines are the balls' own paths.

use super::table::{CUE_BALL, Shot, Table};
use crate::prelude::*;

/// The cue ball is followed for at most this far, and either ball this far beyond its first knock.
const LONGEST_LINE: f32 = 400.0;
const LINE_AFTER_KNOCK: f32 = 60.0;
/// Bounds the work in one frame. The slowest roll across the table takes about 120.
const MOST_TICKS: u32 = 150;

/// A straight piece of one ball's path.
pub struct Line {
    pub number: usize,
    pub from: Vec2,
    pub to: Vec2,
}

/// Where the cue ball is as it meets its first ball.
pub struct Ghost {
    pub position: Vec2,
    pub is_foul: bool,
}

/// Gives `show` the paths of the cue ball and of the ball that it hits first, piece by piece.
pub fn trace(table: &Table, shot: &Shot, mut show: impl FnMut(Line)) -> Option<Ghost> {
    let (mut future, mut ghost) = (*table, None);
    let mut lengths_left = [0.0; 10];
    lengths_left[CUE_BALL] = LONGEST_LINE;
    future.strike(shot);
    for _ in 0..MOST_TICKS {
        let before = future.balls;
        future.tick();
        // Any knock came at the end of this tick.
        let moved = (future.cue_ball() - before[CUE_BALL].position).length();
        let is_first_hit = ghost.is_none() && lengths_left[CUE_BALL] > moved && future.outcome.first_hits != 0;
        if is_first_hit {
            ghost = Some(Ghost { position: future.cue_ball(), is_foul: future.outcome.has_hit_wrong_ball() });
            lengths_left[CUE_BALL] = moved + LINE_AFTER_KNOCK;
        } else if future.thud > 0.0 {
            lengths_left[CUE_BALL] = min(lengths_left[CUE_BALL], moved + LINE_AFTER_KNOCK);
        }
        let mut is_finished = true;
        for (number, left) in lengths_left.iter_mut().enumerate() {
            if is_first_hit && future.outcome.first_hits >> number & 1 == 1 {
                *left = LINE_AFTER_KNOCK;
            }
            let from = before[number].position;
            let path = future.balls[number].position - from;
            let length = min(path.length(), *left);
            if length > 0.0 {
                show(Line { number, from, to: from + path.unit() * length });
                *left -= length;
                is_finished = false;
            }
        }
        if is_finished {
            break;
        }
    }
    ghost
}
