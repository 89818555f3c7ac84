//! Nine-ball: hit the lowest ball first, pot anything to stay at the table, and pot the nine to win.

use super::table::{CUE_BALL, FOOT_SPOT, HEAD_SPOT, NINE, Outcome, Table};

/// Each gives the other player the cue ball in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    Scratch,
    WrongBall,
    NoContact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Foul(Foul),
    Miss,
    Pot,
    Win,
}

/// Judges a finished shot, for which `ball_on` was the lowest ball.
pub fn judge(outcome: Outcome, ball_on: usize) -> Verdict {
    let has_potted = |number: usize| outcome.potted >> number & 1 == 1;
    match outcome.first_hit {
        _ if has_potted(CUE_BALL) => Verdict::Foul(Foul::Scratch),
        None => Verdict::Foul(Foul::NoContact),
        Some(first) if first != ball_on => Verdict::Foul(Foul::WrongBall),
        _ if has_potted(NINE) => Verdict::Win,
        _ if outcome.potted != 0 => Verdict::Pot,
        _ => Verdict::Miss,
    }
}

/// After a foul, the nine and the cue ball come back out of their pockets. Other balls stay down.
pub fn respot(table: &mut Table) {
    for &(number, spot) in &[(NINE, FOOT_SPOT), (CUE_BALL, HEAD_SPOT)] {
        if table.balls[number].pocket.is_some() {
            table.spot(number, spot);
        }
    }
}
