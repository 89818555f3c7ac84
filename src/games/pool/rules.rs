//! Nine-ball: hit the lowest ball first, pot anything to stay at the table, and pot the nine to win.

use super::geometry::{FOOT_SPOT, HEAD_SPOT};
use super::table::{CUE_BALL, Lie, NINE, Outcome, Table};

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

impl Outcome {
    pub fn has_potted(&self, number: usize) -> bool {
        self.potted >> number & 1 == 1
    }

    /// A hit on two balls at once is good if either is the ball on.
    pub fn has_hit_wrong_ball(&self) -> bool {
        self.first_hits != 0 && self.first_hits >> self.ball_on & 1 == 0
    }

    /// Judges a finished shot.
    pub fn verdict(&self) -> Verdict {
        if self.has_potted(CUE_BALL) {
            Verdict::Foul(Foul::Scratch)
        } else if self.first_hits == 0 {
            Verdict::Foul(Foul::NoContact)
        } else if self.has_hit_wrong_ball() {
            Verdict::Foul(Foul::WrongBall)
        } else if self.has_potted(NINE) {
            Verdict::Win
        } else if self.potted != 0 {
            Verdict::Pot
        } else {
            Verdict::Miss
        }
    }
}

/// After a foul, the nine and the cue ball come back out of their pockets, each to its spot or to
/// the first free place up the table. Other balls stay down, and the cue ball is in hand.
pub fn respot(table: &mut Table) {
    table.lie = Lie::InHand;
    for &(number, mut spot) in &[(NINE, FOOT_SPOT), (CUE_BALL, HEAD_SPOT)] {
        if table.balls[number].is_potted {
            let towards_middle = spot / -100.0;
            while !table.is_clear(number, spot, spot) {
                spot += towards_middle;
            }
            table.balls[number].place(spot);
        }
    }
}
